package dev.parcours.awkward;

/** Labels that differ from what one would type, and twins. */
public final class SpellingActivity extends Screen {
  @Override
  void build() {
    button("S’inscrire");
    button("S'abonner");
    button("Modifier").setAllCaps(true);
    button("CRÉER");
    button("Créer");
    button("Supprimer");
    button("Supprimer");
    button("Indisponible").setEnabled(false);
    text("10 articles");
    text("Total\u202f: 12,50\u00a0€");
    text("Bravo 😀");
  }
}
