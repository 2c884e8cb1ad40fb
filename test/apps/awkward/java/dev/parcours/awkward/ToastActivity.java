package dev.parcours.awkward;

import android.widget.Toast;

/** One button shows a toast, and the other shows nothing. */
public final class ToastActivity extends Screen {
  @Override
  void build() {
    button("Enregistrer");
    button("Ne rien faire");
  }

  @Override
  void tapped(String label) {
    if (label.equals("Enregistrer")) Toast.makeText(this, "Enregistré", Toast.LENGTH_LONG).show();
  }
}
