package parcours.process;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.ServerSocketChannel;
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
    if (!(Processes.current() instanceof AppProcess process && process.app.bundlesLibrary(name))) {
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

  // A channel does not go through Sockets, and would listen on the user's network.

  @Of(ServerSocketChannel.class)
  public static ServerSocketChannel bind(ServerSocketChannel server, SocketAddress wanted) throws IOException {
    return bind(server, wanted, 0);
  }

  @Of(ServerSocketChannel.class)
  public static ServerSocketChannel bind(ServerSocketChannel server, SocketAddress wanted, int backlog)
    throws IOException {
    return server.bind(Sockets.confine(server, wanted instanceof InetSocketAddress at ? at.getPort() : 0), backlog);
  }

  @Of(ServerSocket.class)
  public static void bind(ServerSocket server, SocketAddress wanted) throws IOException {
    bind(server, wanted, 0);
  }

  @Of(ServerSocket.class)
  public static void bind(ServerSocket server, SocketAddress wanted, int backlog) throws IOException {
    if (server.getChannel() == null) server.bind(wanted, backlog);
    else bind(server.getChannel(), wanted, backlog);
  }

  @Of(Thread.class)
  public static void setDefaultUncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
    if (Processes.current() instanceof AppProcess app) app.crashHandler = handler;
  }

  @Of(Thread.class)
  public static Thread.UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    return Processes.current() instanceof AppProcess app ? app.crashHandler : null;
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
