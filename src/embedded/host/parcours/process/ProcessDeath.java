package parcours.process;

/** Unwinds a thread of an app whose process has ended. */
public final class ProcessDeath extends Error {

  public ProcessDeath() {
    super("The process has ended", null, false, false);
  }
}
