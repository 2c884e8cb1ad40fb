package parcours.link;

import android.util.Log;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import parcours.process.Processes;

public final class Logcat {

  /** By Android's buffer id. The radio has no buffer here. */
  private static final String[] BUFFERS = { "main", "main", "events", "system", "crash" };
  /** The JVM names a frame's class loader and module, which a phone's traces do not. */
  private static final Pattern FRAME_ORIGIN = Pattern.compile("(?<=\tat )[\\w.@]+//?");

  public static void write(int buffer, int priority, String tag, String message) {
    write(buffer, priority, tag, message, Processes.current().pid);
  }

  public static void write(int buffer, int priority, String tag, String message, int pid) {
    String text = message.contains("\tat ") ? FRAME_ORIGIN.matcher(message).replaceAll("") : message;
    Link.emit(
      "log",
      "buffer",
      BUFFERS[buffer],
      "priority",
      "VVVDIWEF".charAt(Math.max(0, Math.min(priority, 7))),
      "tag",
      String.valueOf(tag),
      "message",
      text.stripTrailing(),
      "pid",
      pid,
      "tid",
      Processes.threadId()
    );
  }

  /** A stream whose lines go to the log, as {@code System.out} does on a phone. */
  static PrintStream stream(int priority, String tag) {
    return new PrintStream(
      new ByteArrayOutputStream() {
        @Override
        public synchronized void flush() {
          if (count == 0 || buf[count - 1] != '\n') return;
          Logcat.write(Log.LOG_ID_MAIN, priority, tag, toString(StandardCharsets.UTF_8));
          reset();
        }
      },
      true,
      StandardCharsets.UTF_8
    );
  }
}
