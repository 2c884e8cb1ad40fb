package parcours.process;

/** Remembers that an app has just been given null by a service or native code that the device lacks, so that it is not blamed for it. */
public final class Gaps {

  private static final ThreadLocal<String> LATEST = new ThreadLocal<>();
  /** Deep enough for a manager class and its proxy. The framework's own questions, asked further down, do not count. */
  private static final int FRAMES_FROM_APP = 8;

  public static void note(String call) {
    boolean askedByApp = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames ->
      frames.limit(FRAMES_FROM_APP).anyMatch(frame -> frame.getDeclaringClass().getClassLoader() instanceof AppLoader)
    );
    if (askedByApp) LATEST.set(call);
  }

  /** Called between two messages. */
  public static void forget() {
    LATEST.set(null);
  }

  static String latest() {
    return LATEST.get();
  }
}
