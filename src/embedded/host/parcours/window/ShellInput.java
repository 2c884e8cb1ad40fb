package parcours.window;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewConfiguration;
import java.util.List;

/** Makes the events of the shell's {@code input} command, and of the on-screen keyboard. */
public final class ShellInput {

  private static final List<String> ACTIONS = List.of("down", "up", "move", "cancel");
  private static final int[][] MODIFIERS = {
    { KeyEvent.KEYCODE_SHIFT_LEFT, KeyEvent.META_SHIFT_LEFT_ON },
    { KeyEvent.KEYCODE_SHIFT_RIGHT, KeyEvent.META_SHIFT_RIGHT_ON },
    { KeyEvent.KEYCODE_CTRL_LEFT, KeyEvent.META_CTRL_LEFT_ON },
    { KeyEvent.KEYCODE_CTRL_RIGHT, KeyEvent.META_CTRL_RIGHT_ON },
    { KeyEvent.KEYCODE_ALT_LEFT, KeyEvent.META_ALT_LEFT_ON },
    { KeyEvent.KEYCODE_ALT_RIGHT, KeyEvent.META_ALT_RIGHT_ON },
  };

  private static long touchedAt;

  public static void touch(String action, float x, float y) {
    long now = SystemClock.uptimeMillis();
    if (action.equals("down")) touchedAt = now;
    var finger = new MotionEvent.PointerProperties();
    finger.id = 0;
    finger.toolType = MotionEvent.TOOL_TYPE_FINGER;
    var place = new MotionEvent.PointerCoords();
    place.x = x;
    place.y = y;
    place.pressure = place.size = 1;
    InputDispatcher.inject(
      MotionEvent.obtain(
        touchedAt,
        now,
        ACTIONS.indexOf(action),
        1,
        new MotionEvent.PointerProperties[] { finger },
        new MotionEvent.PointerCoords[] { place },
        0,
        0,
        1,
        1,
        0,
        0,
        InputDevice.SOURCE_TOUCHSCREEN,
        0
      ),
      true
    );
  }

  public static void press(List<String> names, boolean longPress) {
    long start = SystemClock.uptimeMillis();
    int[] keys = names.stream().mapToInt(KeyEvent::keyCodeFromString).toArray();
    int meta = 0;
    for (int key : keys) {
      for (int[] modifier : MODIFIERS) if (modifier[0] == key) meta = KeyEvent.normalizeMetaState(meta | modifier[1]);
      send(start, KeyEvent.ACTION_DOWN, key, 0, meta);
    }
    if (longPress) {
      SystemClock.sleep(ViewConfiguration.getLongPressTimeout());
      send(start, KeyEvent.ACTION_DOWN, keys[keys.length - 1], 1, meta);
    }
    for (int i = keys.length - 1; i >= 0; i--) send(start, KeyEvent.ACTION_UP, keys[i], 0, meta);
  }

  public static boolean type(String text) {
    KeyEvent[] events = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD).getEvents(text.toCharArray());
    if (events == null) return false;
    for (KeyEvent event : events) InputDispatcher.inject(event, true);
    return true;
  }

  private static void send(long start, int action, int key, int repeats, int meta) {
    InputDispatcher.inject(
      new KeyEvent(
        start,
        SystemClock.uptimeMillis(),
        action,
        key,
        repeats,
        meta,
        KeyCharacterMap.VIRTUAL_KEYBOARD,
        0,
        repeats > 0 ? KeyEvent.FLAG_LONG_PRESS : 0,
        InputDevice.SOURCE_KEYBOARD
      ),
      true
    );
  }
}
