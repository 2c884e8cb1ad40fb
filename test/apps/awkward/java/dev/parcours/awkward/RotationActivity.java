package dev.parcours.awkward;

import android.content.res.Configuration;
import android.view.Gravity;
import android.widget.FrameLayout;
import android.widget.ScrollView;

/** Says its orientation, and ends with a button at the bottom right of a page that must be scrolled. */
public final class RotationActivity extends Screen {
  @Override
  void build() {
    boolean landscape = getResources().getConfiguration().orientation == Configuration.ORIENTATION_LANDSCAPE;
    text(landscape ? "Paysage" : "Portrait");
    FrameLayout page = new FrameLayout(this);
    page.setMinimumHeight(dp(1000));
    page.addView(looseButton("Terminer"), new FrameLayout.LayoutParams(dp(120), dp(48), Gravity.BOTTOM | Gravity.END));
    fill(new ScrollView(this)).addView(page);
  }
}
