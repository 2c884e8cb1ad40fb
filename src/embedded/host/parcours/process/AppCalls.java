package parcours.process;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Map;

/** What an app calls to reach its process, in place of the JDK's methods of the same name. A receiver comes first. */
public final class AppCalls {

  @Retention(RetentionPolicy.RUNTIME)
  @interface Of {
    Class<?> value();
  }

  private static final Map<String, String> PROPERTIES = Map.of(
    "java.vm.name",
    "Dalvik",
    "java.vm.version",
    "2.1.0",
    "java.vendor",
    "The Android Project",
    "java.runtime.name",
    "Android Runtime",
    "java.specification.version",
    "0.9",
    "os.arch",
    "x86_64",
    "http.agent",
    "Dalvik/2.1.0 (Linux; U; Android 15; parcours embedded)"
  );

  @Of(System.class)
  public static void exit(int status) {
    AppProcess.exit();
  }

  @Of(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    AppProcess.exit();
  }

  @Of(Runtime.class)
  public static void halt(Runtime runtime, int status) {
    AppProcess.exit();
  }

  @Of(Runtime.class)
  public static void addShutdownHook(Runtime runtime, Thread hook) {}

  @Of(System.class)
  public static void load(String path) {
    loadLibrary(path);
  }

  @Of(Runtime.class)
  public static void load(Runtime runtime, String path) {
    loadLibrary(path);
  }

  @Of(Runtime.class)
  public static void loadLibrary(Runtime runtime, String name) {
    loadLibrary(name);
  }

  @Of(System.class)
  public static void loadLibrary(String name) {
    // Libraries probe for optional ones, and carry on when there is none.
    if (!AppProcess.current().app.bundlesLibrary(name)) {
      throw new UnsatisfiedLinkError("dlopen failed: library \"" + name + "\" not found");
    }
    AppProcess.fallShort("the app loads the native library " + name + ", which the embedded device cannot run");
  }

  // A command would run on the user's computer.
  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String command) throws IOException {
    return start(null);
  }

  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String[] command) throws IOException {
    return start(null);
  }

  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String command, String[] environment) throws IOException {
    return start(null);
  }

  @Of(Runtime.class)
  public static Process exec(Runtime runtime, String[] command, String[] environment) throws IOException {
    return start(null);
  }

  @Of(ProcessBuilder.class)
  public static Process start(ProcessBuilder builder) throws IOException {
    throw new IOException("Cannot run program: error=13, Permission denied");
  }

  @Of(Thread.class)
  public static void setDefaultUncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
    AppProcess.current().crashHandler = handler;
  }

  @Of(Thread.class)
  public static Thread.UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    return AppProcess.current().crashHandler;
  }

  /** Libraries read these to choose between their Android and desktop code. */
  @Of(System.class)
  public static String getProperty(String name) {
    return getProperty(name, null);
  }

  @Of(System.class)
  public static String getProperty(String name, String otherwise) {
    return PROPERTIES.containsKey(name) ? PROPERTIES.get(name) : System.getProperty(name, otherwise);
  }

  /** Untranslated code sets this property just before it throws an error, which the app might swallow. */
  @Of(System.class)
  public static String setProperty(String name, String value) {
    if (name.equals("parcours.untranslated")) {
      AppProcess.fallShort("a part of the app's code could not be translated (" + value + ")");
    }
    return System.setProperty(name, value);
  }
}
