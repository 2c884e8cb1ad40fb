package dev.parcours.awkward;

/** Blocks the main thread, for less than an ANR or for good. */
public final class FreezeActivity extends Screen {
  @Override
  void build() {
    button("Geler 2 secondes");
    button("Geler");
  }

  @Override
  void tapped(String label) {
    try {
      Thread.sleep(label.equals("Geler") ? Long.MAX_VALUE : 2000);
      show("Dégelé");
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
