package dev.parcours.marche;

import android.content.Intent;
import android.os.Bundle;

public final class SignInActivity extends Screen {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.sign_in, R.id.submit);
  }

  @Override
  void onTap(int id) {
    if (account.signIn(textOf(R.id.user), textOf(R.id.password))) startOver(new Intent(this, CatalogueActivity.class));
    else showError(R.id.refusal, R.string.wrong_credentials);
  }
}
