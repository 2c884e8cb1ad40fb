package parcours.window;

import static android.view.WindowManager.LayoutParams.*;

import android.graphics.Rect;
import android.os.IBinder;
import android.view.InsetsController;
import android.view.inputmethod.ImeTracker;
import com.android.internal.inputmethod.IImeTracker;
import com.android.internal.inputmethod.IInputMethodClient;
import com.android.internal.inputmethod.InputBindResult;
import com.android.internal.inputmethod.InputMethodInfoSafeList;
import com.android.internal.inputmethod.StartInputFlags;
import parcours.system.Device;
import parcours.system.Services;
import parcours.ui.Keyboard;
import parcours.ui.Panel;

/** Decides when the keyboard shows, by the rules of Android's input method service. */
public final class InputMethods {

  private static final int HEIGHT_DP = 280;

  private static Panel keyboard;
  private static Window lastFocused;
  private static volatile InsetsController asking;

  public static boolean isShown() {
    return keyboard != null;
  }

  /** A window may ask for the keyboard before it has the focus. */
  public static void showOnceFocused(InsetsController window) {
    asking = window;
  }

  public static void hide() {
    synchronized (Device.LOCK) {
      asking = null;
      if (keyboard == null) return;
      close();
      Windows.update();
    }
  }

  static Rect frame() {
    Rect frame = Display.bounds();
    frame.top = frame.bottom - Math.min(Display.pixels(HEIGHT_DP), frame.height() / 2);
    return frame;
  }

  /** An app's window reports its own focus, with the state that it wants. The system's windows do not. */
  static void focusMoved(Window focused) {
    if (keyboard != null && focused != null && focused.activity == null) close();
  }

  /** Lays the keyboard out again, for a new size, language or theme. */
  static void reconfigure() {
    if (keyboard == null) return;
    close();
    show();
  }

  private static void show() {
    if (keyboard != null) return;
    keyboard = Keyboard.show(frame().height(), Display.navigationBar().height());
    Windows.update();
  }

  private static void close() {
    keyboard.close();
    keyboard = null;
  }

  private static void windowFocused(int mode, boolean hasEditor) {
    boolean forward = (mode & SOFT_INPUT_IS_FORWARD_NAVIGATION) != 0;
    switch (mode & SOFT_INPUT_MASK_STATE) {
      case SOFT_INPUT_STATE_UNCHANGED -> {}
      case SOFT_INPUT_STATE_ALWAYS_HIDDEN -> hide();
      case SOFT_INPUT_STATE_HIDDEN -> {
        if (forward || !hasEditor) hide();
      }
      case SOFT_INPUT_STATE_ALWAYS_VISIBLE -> {
        if (hasEditor) show();
      }
      case SOFT_INPUT_STATE_VISIBLE -> {
        if (hasEditor && forward) show();
      }
      default -> {
        boolean resizes = (mode & SOFT_INPUT_MASK_ADJUST) == SOFT_INPUT_ADJUST_RESIZE;
        if (hasEditor && resizes && forward) show();
        else if (!hasEditor || !resizes) hide();
      }
    }
  }

  public static final class Api {

    public static InputBindResult startInputOrWindowGainedFocus(
      int reason,
      IInputMethodClient client,
      IBinder token,
      int flags,
      int mode
    ) {
      Window window = token == null ? null : Windows.of(token);
      boolean hasEditor = (flags & StartInputFlags.IS_TEXT_EDITOR) != 0;
      if (window != null && hasEditor && window.root.getInsetsController() == asking) show();
      else if (window != null && window != lastFocused) windowFocused(mode, hasEditor);
      if (window != null) lastFocused = window;
      return InputBindResult.NO_IME;
    }

    public static void startInputOrWindowGainedFocusAsync(
      int reason,
      IInputMethodClient client,
      IBinder token,
      int flags,
      int mode
    ) {
      startInputOrWindowGainedFocus(reason, client, token, flags, mode);
    }

    public static boolean showSoftInput() {
      show();
      return true;
    }

    public static boolean hideSoftInput() {
      boolean shown = isShown();
      hide();
      return shown;
    }

    public static int getInputMethodWindowVisibleHeight() {
      return isShown() ? frame().height() : 0;
    }

    public static InputMethodInfoSafeList getInputMethodList() {
      return InputMethodInfoSafeList.empty();
    }

    public static InputMethodInfoSafeList getEnabledInputMethodList() {
      return InputMethodInfoSafeList.empty();
    }

    public static IImeTracker getImeTrackerService() {
      return Services.serve(IImeTracker.class, Tracker.class);
    }
  }

  public static final class Tracker {

    public static ImeTracker.Token onStart() {
      return ImeTracker.Token.empty();
    }
  }
}
