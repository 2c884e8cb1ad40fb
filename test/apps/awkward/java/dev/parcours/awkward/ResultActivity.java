package dev.parcours.awkward;

import android.content.Intent;

/** Starts an activity and shows its result. */
public final class ResultActivity extends Screen {
  @Override
  void build() {
    button("Choisir une couleur");
  }

  @Override
  void tapped(String label) {
    startActivityForResult(new Intent(this, ColourActivity.class), 1);
  }

  @Override
  protected void onActivityResult(int request, int result, Intent data) {
    show(result == RESULT_OK ? "Couleur : " + data.getStringExtra("colour") : "Choix annulé");
  }
}
