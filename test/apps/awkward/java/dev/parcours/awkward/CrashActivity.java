package dev.parcours.awkward;

/** Three ways to die. */
public final class CrashActivity extends Screen {
  @Override
  void build() {
    button("Planter");
    button("Planter plus tard");
    button("Planter en arrière-plan");
  }

  @Override
  void tapped(String label) {
    if (label.equals("Planter")) throw new IllegalStateException("Plantage immédiat");
    if (label.equals("Planter plus tard")) {
      after(400);
      return;
    }
    new Thread() {
      @Override
      public void run() {
        throw new IllegalStateException("Plantage en arrière-plan");
      }
    }.start();
  }

  @Override
  void elapsed() {
    throw new IllegalStateException("Plantage différé");
  }
}
