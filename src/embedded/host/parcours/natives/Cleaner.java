package parcours.natives;

/** Stands for Android's {@code sun.misc.Cleaner}, which the JDK has dropped. */
public final class Cleaner {

  private static final java.lang.ref.Cleaner SHARED = java.lang.ref.Cleaner.create();

  private final java.lang.ref.Cleaner.Cleanable cleanable;

  private Cleaner(java.lang.ref.Cleaner.Cleanable cleanable) {
    this.cleanable = cleanable;
  }

  public static Cleaner create(Object owner, Runnable cleanUp) {
    return new Cleaner(SHARED.register(owner, cleanUp));
  }

  public void clean() {
    cleanable.clean();
  }
}
