package dev.parcours.awkward;

import android.view.GestureDetector;
import android.view.MotionEvent;
import android.view.ScaleGestureDetector;
import android.view.View;

/** An area for each gesture, which names the gesture that it recognised. */
public final class GesturesActivity extends Screen {
  @Override
  void build() {
    final ScaleGestureDetector pinches = new ScaleGestureDetector(this, new Pinches());
    pad("Photo", 340).setOnTouchListener(new View.OnTouchListener() {
      @Override
      public boolean onTouch(View view, MotionEvent event) {
        return pinches.onTouchEvent(event);
      }
    });
    final GestureDetector touches = new GestureDetector(this, new Touches());
    pad("Zone tactile", 240).setOnTouchListener(new View.OnTouchListener() {
      @Override
      public boolean onTouch(View view, MotionEvent event) {
        touches.onTouchEvent(event);
        return true;
      }
    });
  }

  private final class Pinches extends ScaleGestureDetector.SimpleOnScaleGestureListener {
    @Override
    public boolean onScale(ScaleGestureDetector pinch) {
      if (pinch.getScaleFactor() != 1) show(pinch.getScaleFactor() > 1 ? "Zoom avant" : "Zoom arrière");
      return true;
    }
  }

  private final class Touches extends GestureDetector.SimpleOnGestureListener {
    @Override
    public boolean onSingleTapConfirmed(MotionEvent event) {
      show("Appui simple");
      return true;
    }

    @Override
    public boolean onDoubleTap(MotionEvent event) {
      show("Appui double");
      return true;
    }

    @Override
    public void onLongPress(MotionEvent event) {
      show("Appui long");
    }

    @Override
    public boolean onScroll(MotionEvent down, MotionEvent now, float stepX, float stepY) {
      float x = now.getX() - down.getX();
      float y = now.getY() - down.getY();
      if (Math.abs(x) > Math.abs(y)) show(x < 0 ? "Balayage gauche" : "Balayage droite");
      else show(y < 0 ? "Balayage haut" : "Balayage bas");
      return true;
    }
  }
}
