package dev.parcours.awkward;

import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;

/** No keyboard at first; it comes 300 ms after the tap on « Écrire ». */
public final class LateKeyboardActivity extends Screen {
  private EditText search;

  @Override
  void build() {
    button("Écrire");
    search = field(R.id.search, "Recherche");
  }

  @Override
  void tapped(String label) {
    after(300);
  }

  @Override
  void elapsed() {
    search.requestFocus();
    getSystemService(InputMethodManager.class).showSoftInput(search, 0);
    show("Clavier demandé");
  }
}
