package dev.parcours.marche;

import android.os.Bundle;

public final class WelcomeActivity extends Screen {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    new Outbox(this).flush(null);
    if (account.isSignedIn()) {
      open(CatalogueActivity.class);
      finish();
    } else {
      show(R.layout.welcome, R.id.sign_in, R.id.browse);
    }
  }

  @Override
  void onTap(int id) {
    open(id == R.id.sign_in ? SignInActivity.class : CatalogueActivity.class);
  }
}
