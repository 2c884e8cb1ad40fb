package parcours.ui;

import static android.view.WindowManager.LayoutParams.*;

import android.view.Gravity;
import android.widget.TextView;
import parcours.window.Display;

public final class TextToast {

  public static Panel show(String text) {
    var params = Panel.params(TYPE_TOAST, WRAP_CONTENT, WRAP_CONTENT, "Toast");
    params.flags = FLAG_NOT_FOCUSABLE | FLAG_NOT_TOUCHABLE;
    params.gravity = Gravity.BOTTOM;
    params.y = Display.pixels(48);
    return Panel.show(SystemBars.PACKAGE, params, context -> {
      TextView label = Panel.label(context, text, 14);
      label.setMaxLines(2);
      label.setTextColor(0xfff3f4f9);
      label.setPadding(Display.pixels(18), Display.pixels(12), Display.pixels(18), Display.pixels(12));
      label.setBackground(Panel.rounded(0xff34363b, 24));
      return label;
    });
  }
}
