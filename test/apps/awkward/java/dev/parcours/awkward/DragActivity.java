package dev.parcours.awkward;

import android.content.ClipData;
import android.view.DragEvent;
import android.view.MotionEvent;
import android.view.View;
import android.widget.TextView;

/** « Pomme » follows the finger; « Poire » uses the system's drag and drop, after a long press. */
public final class DragActivity extends Screen
    implements View.OnTouchListener, View.OnLongClickListener, View.OnDragListener {
  private TextView bin;

  @Override
  void build() {
    pad("Pomme", 80).setOnTouchListener(this);
    pad("Poire", 80).setOnLongClickListener(this);
    fill(new View(this));
    bin = pad("Corbeille", 160);
    bin.setOnDragListener(this);
  }

  @Override
  public boolean onTouch(View apple, MotionEvent event) {
    if (event.getAction() == MotionEvent.ACTION_UP) {
      boolean inBin = apple.getTop() + event.getY() >= bin.getTop();
      show(inBin ? "Pomme déposée" : "Pomme lâchée");
    }
    return true;
  }

  @Override
  public boolean onLongClick(View pear) {
    return pear.startDragAndDrop(ClipData.newPlainText("", "Poire"), new View.DragShadowBuilder(pear), null, 0);
  }

  @Override
  public boolean onDrag(View view, DragEvent event) {
    if (event.getAction() == DragEvent.ACTION_DROP) show("Poire déposée");
    return true;
  }
}
