package dev.parcours.awkward;

import android.view.View;
import android.widget.ProgressBar;

/** A loading indicator that gives way to a result after 2 s, or never. */
public final class LoadingActivity extends Screen {
  private ProgressBar progress;

  @Override
  void build() {
    button("Charger");
    button("Charger sans fin");
    progress = add(new ProgressBar(this));
    progress.setVisibility(View.GONE);
  }

  @Override
  void tapped(String label) {
    progress.setVisibility(View.VISIBLE);
    if (label.equals("Charger")) after(2000);
  }

  @Override
  void elapsed() {
    progress.setVisibility(View.GONE);
    show("3 résultats");
  }
}
