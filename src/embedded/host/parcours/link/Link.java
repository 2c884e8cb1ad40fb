package parcours.link;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.json.JSONObject;
import parcours.support.Reflect;

/** Writes replies and events to the parent process, in the frames that host-process.ts reads. */
public final class Link {

  private static final DataOutputStream OUT = new DataOutputStream(
    new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))
  );

  /** Takes keys and values in turn. A null value is left out. */
  public static JSONObject json(Object... pairs) {
    JSONObject object = new JSONObject();
    Reflect.run(() -> {
      for (int i = 0; i < pairs.length; i += 2) {
        object.put((String) pairs[i], pairs[i + 1] == null ? null : JSONObject.wrap(pairs[i + 1]));
      }
    });
    return object;
  }

  public static void emit(String event, Object... pairs) {
    send(json("event", event, "body", json(pairs)), new byte[0]);
  }

  static void send(JSONObject message, byte[] bytes) {
    byte[] text = message.toString().getBytes(StandardCharsets.UTF_8);
    synchronized (OUT) {
      try {
        OUT.writeInt(text.length);
        OUT.writeInt(bytes.length);
        OUT.write(text);
        OUT.write(bytes);
        OUT.flush();
      } catch (IOException parentIsGone) {
        Runtime.getRuntime().halt(0);
      }
    }
  }
}
