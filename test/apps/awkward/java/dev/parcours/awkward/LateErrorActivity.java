package dev.parcours.awkward;

/** An error that shows 600 ms after the tap, with nothing to announce it. */
public final class LateErrorActivity extends Screen {
  @Override
  void build() {
    button("Payer");
  }

  @Override
  void tapped(String label) {
    after(600);
  }

  @Override
  void elapsed() {
    show("Erreur");
  }
}
