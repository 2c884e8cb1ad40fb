package parcours.process;

/**
 * A JVM cannot kill a thread, so an app's code checks this at each call and each turn of a loop. Each life of an app
 * loads its own copy of this class.
 */
public final class Pulse {

  public static volatile boolean stopped;

  public static void check() {
    if (stopped) throw new ProcessDeath();
  }
}
