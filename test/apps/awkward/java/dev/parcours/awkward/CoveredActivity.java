package dev.parcours.awkward;

import android.view.View;

/** The first field takes the focus, and its keyboard covers the second one and the button. */
public final class CoveredActivity extends Screen {
  @Override
  void build() {
    field(R.id.title, "Titre").requestFocus();
    fill(new View(this));
    field(R.id.note, "Remarque");
    button("Envoyer");
  }
}
