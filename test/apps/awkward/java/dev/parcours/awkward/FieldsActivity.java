package dev.parcours.awkward;

import android.text.InputType;
import android.widget.EditText;

/** Fields named only by their hints. « Afficher » repeats what the first one really holds. */
public final class FieldsActivity extends Screen {
  private EditText firstName;

  @Override
  void build() {
    firstName = field(R.id.first_name, "Prénom");
    field(R.id.last_name, "Nom");
    field(R.id.message, "Message").setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_MULTI_LINE);
    field(R.id.city, "Ville").setText("Lyon");
    button("Afficher");
  }

  @Override
  void tapped(String label) {
    String value = firstName.getText().toString();
    if (value.equals("?")) firstName.setError("Prénom inconnu");
    show("Reçu : [" + value + "], longueur " + value.length());
  }
}
