package parcours.window;

import android.accessibilityservice.IAccessibilityServiceClient;
import android.os.Binder;
import android.os.IBinder;
import android.os.SystemClock;
import android.view.IWindow;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.IAccessibilityInteractionConnection;
import com.android.internal.util.IntPair;
import java.util.HashMap;
import java.util.Map;
import parcours.support.Reflect;
import parcours.system.Device;

/** The accessibility service manager: apps send it their events, and it passes them to whoever reads the screen. */
public final class Accessibility {

  /** Each with the id of its connection. Appium's server stays connected from one run to the next. */
  private static final Map<IAccessibilityServiceClient, Integer> READERS = new HashMap<>();

  private static int lastConnection;
  private static volatile long lastEventAt;

  public static void connect(IAccessibilityServiceClient client) {
    int id = Device.locked(() -> READERS.computeIfAbsent(client, reader -> ++lastConnection));
    Reflect.run(() -> client.init(new AccessibilityConnection(id), id, new Binder()));
  }

  public static void disconnect(IAccessibilityServiceClient client) {
    Device.locked(() -> READERS.remove(client));
  }

  public static boolean awaitQuiet(long quietMillis, long limitMillis) {
    long end = SystemClock.uptimeMillis() + limitMillis;
    // A phone counts from the connection, and so never answers sooner than the quiet time.
    for (long since = SystemClock.uptimeMillis();; since = lastEventAt) {
      SystemClock.sleep(Math.max(0, Math.min(since + quietMillis, end) - SystemClock.uptimeMillis()));
      if (since + quietMillis > end) return false;
      if (lastEventAt <= since) return true;
    }
  }

  static void windowsChanged() {
    Api.sendAccessibilityEvent(
      AccessibilityEvent.obtainWindowsChangedEvent(0, -1, AccessibilityEvent.WINDOWS_CHANGE_LAYER)
    );
  }

  public static final class Api {

    public static long addClient() {
      return IntPair.of(AccessibilityManager.STATE_FLAG_ACCESSIBILITY_ENABLED, AccessibilityEvent.TYPES_ALL_MASK);
    }

    public static int addAccessibilityInteractionConnection(
      IWindow client,
      IBinder leash,
      IAccessibilityInteractionConnection connection
    ) {
      Window window = Windows.of(client.asBinder());
      if (window == null) return -1;
      window.accessibility = connection;
      return window.id;
    }

    public static void sendAccessibilityEvent(AccessibilityEvent event) {
      lastEventAt = SystemClock.uptimeMillis();
      READERS.forEach((reader, connection) -> {
        AccessibilityEvent copy = new AccessibilityEvent(event);
        copy.setSealed(false);
        copy.setEventTime(lastEventAt);
        copy.getText().replaceAll(text -> text == null ? null : text.toString());
        copy.setConnectionId(connection);
        copy.setSealed(true);
        Reflect.run(() -> reader.onAccessibilityEvent(copy, true));
      });
    }
  }
}
