package dev.parcours.awkward;

import android.text.InputType;
import android.view.WindowManager;
import android.widget.EditText;

/** A sign-in on a window that refuses screenshots. */
public final class SecureActivity extends Screen {
  private EditText user;
  private EditText password;

  @Override
  void build() {
    getWindow().addFlags(WindowManager.LayoutParams.FLAG_SECURE);
    user = field(R.id.user, "Identifiant");
    password = field(R.id.password, "Mot de passe");
    password.setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_VARIATION_PASSWORD);
    button("Se connecter");
  }

  @Override
  void tapped(String label) {
    show("sésame-42".contentEquals(password.getText()) ? "Bienvenue " + user.getText() : "Accès refusé");
  }
}
