package dev.parcours.awkward;

import android.graphics.Color;
import android.view.Gravity;
import android.view.ViewGroup;
import android.widget.FrameLayout;
import android.widget.LinearLayout;
import android.widget.ScrollView;

/** The list runs on under a bottom bar, above which its last row peeks by 9 px. */
public final class PeekActivity extends Screen {
  private static final int ROWS = 8;
  private static final int PEEK_PX = 9;

  @Override
  void build() {
    final int barHeight = dp(64);
    final LinearLayout rows = new LinearLayout(this);
    rows.setOrientation(LinearLayout.VERTICAL);
    rows.setPadding(0, 0, 0, barHeight);
    for (int i = 1; i <= ROWS; i++) rows.addView(looseButton("Ligne " + i));

    // The rows share out the height above the bar, so the sliver is the same on every screen size.
    ScrollView list = new ScrollView(this) {
      @Override
      protected void onMeasure(int width, int height) {
        int room = MeasureSpec.getSize(height) - barHeight - PEEK_PX;
        for (int i = 0; i < ROWS; i++) {
          rows.getChildAt(i).getLayoutParams().height = room / (ROWS - 1) + (i == 0 ? room % (ROWS - 1) : 0);
        }
        super.onMeasure(width, height);
      }
    };
    list.addView(rows);

    LinearLayout bar = new LinearLayout(this);
    bar.setBackgroundColor(Color.DKGRAY);
    for (String tab : new String[] {"Accueil", "Favoris", "Profil"}) {
      bar.addView(looseButton(tab), new LinearLayout.LayoutParams(0, barHeight, 1));
    }

    FrameLayout frame = fill(new FrameLayout(this));
    frame.addView(list);
    frame.addView(bar, new FrameLayout.LayoutParams(ViewGroup.LayoutParams.MATCH_PARENT, barHeight, Gravity.BOTTOM));
  }
}
