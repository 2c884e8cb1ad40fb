package parcours.ui;

import static android.view.WindowManager.LayoutParams.*;

import android.content.Context;
import android.graphics.Color;
import android.view.Gravity;
import android.view.View;
import android.widget.FrameLayout;
import android.widget.TextView;
import java.util.List;
import java.util.function.Function;
import parcours.window.Display;

/** The status bar and the gesture bar. The clock stands still, so that screenshots of one screen are equal. */
final class SystemBars {

  static final String PACKAGE = "com.android.systemui";

  private static List<Panel> bars = List.of();

  static void show() {
    bars.forEach(Panel::close);
    bars = List.of(
      bar(TYPE_STATUS_BAR, "StatusBar", Display.STATUS_BAR_DP, Gravity.TOP, 0, SystemBars::status),
      bar(
        TYPE_NAVIGATION_BAR,
        "NavigationBar0",
        Display.NAVIGATION_BAR_DP,
        Gravity.BOTTOM,
        FLAG_NOT_TOUCHABLE,
        SystemBars::navigation
      )
    );
  }

  private static Panel bar(int type, String title, int height, int edge, int flags, Function<Context, View> content) {
    var params = Panel.params(type, MATCH_PARENT, Display.pixels(height), title);
    params.flags = FLAG_NOT_FOCUSABLE | flags;
    params.gravity = edge;
    params.setFitInsetsTypes(0);
    return Panel.show(PACKAGE, params, content);
  }

  private static View status(Context context) {
    FrameLayout bar = Panel.named(new FrameLayout(context), "status_bar");
    bar.setPadding(Display.pixels(16), 0, Display.pixels(16), 0);
    TextView clock = Panel.named(Panel.label(context, "09:30", 13), "clock");
    clock.setTextColor(Color.WHITE);
    bar.addView(clock, new FrameLayout.LayoutParams(WRAP_CONTENT, MATCH_PARENT));
    addShape(bar, "battery", 8, 13, Gravity.END | Gravity.CENTER_VERTICAL);
    return bar;
  }

  private static View navigation(Context context) {
    FrameLayout bar = Panel.named(new FrameLayout(context), "navigation_bar_frame");
    addShape(bar, "home_handle", 108, 4, Gravity.CENTER);
    return bar;
  }

  private static void addShape(FrameLayout bar, String id, int width, int height, int gravity) {
    View shape = Panel.named(new View(bar.getContext()), id);
    shape.setBackground(Panel.rounded(Color.WHITE, 2));
    bar.addView(shape, new FrameLayout.LayoutParams(Display.pixels(width), Display.pixels(height), gravity));
  }
}
