package dev.parcours.awkward;

/** Loads a bundled native library when asked. */
public final class NativeActivity extends Screen {
  @Override
  void build() {
    button("Charger la bibliothèque");
  }

  @Override
  void tapped(String label) {
    System.loadLibrary("loaded");
    show("Bibliothèque chargée");
  }
}
