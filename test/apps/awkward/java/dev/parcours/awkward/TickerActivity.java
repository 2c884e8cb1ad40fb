package dev.parcours.awkward;

import android.widget.TextView;

/** A screen that is never idle, beside a still button. */
public final class TickerActivity extends Screen {
  private TextView counter;
  private int ticks;

  @Override
  void build() {
    counter = text("");
    counter.setId(R.id.counter);
    button("Valider");
    elapsed();
  }

  @Override
  void elapsed() {
    counter.setText("Tic " + ticks++);
    after(100);
  }
}
