package dev.parcours.marche;

import android.content.Intent;
import android.os.Bundle;

/** Takes the back end's port from a link such as marche://serveur/4100, then starts the app. */
public final class BackendLinkActivity extends Screen {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    String port = getIntent().getData() == null ? null : getIntent().getData().getLastPathSegment();
    if (port != null && port.matches("[0-9]{1,5}") && Integer.parseInt(port) <= 65535) {
      new Outbox(this).setBackendPort(Integer.parseInt(port));
    }
    startOver(new Intent(this, WelcomeActivity.class));
    finish();
  }
}
