package dev.parcours.marche;

import android.view.MotionEvent;
import android.view.View;
import android.view.ViewConfiguration;

/** Lets a view follow a finger to the left, and reports when it has gone far enough to be dismissed. */
abstract class SwipeAway implements View.OnTouchListener {
  private static final float SHARE_OF_WIDTH = 0.25f;

  private float startX;

  abstract void onSwipedAway();

  @Override
  public boolean onTouch(View view, MotionEvent event) {
    if (event.getActionMasked() == MotionEvent.ACTION_DOWN) startX = event.getRawX();
    float distance = Math.max(0, startX - event.getRawX());
    boolean lifted = event.getActionMasked() == MotionEvent.ACTION_UP;

    if (lifted && distance > view.getWidth() * SHARE_OF_WIDTH) {
      view.setTranslationX(0);
      onSwipedAway();
    } else if (lifted || event.getActionMasked() == MotionEvent.ACTION_CANCEL) {
      view.animate().translationX(0).setDuration(150);
    } else if (distance > ViewConfiguration.get(view.getContext()).getScaledTouchSlop()) {
      view.getParent().requestDisallowInterceptTouchEvent(true);
      view.setTranslationX(-distance);
    }
    return true;
  }
}
