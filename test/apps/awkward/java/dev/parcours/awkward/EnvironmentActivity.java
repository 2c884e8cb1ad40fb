package dev.parcours.awkward;

import android.content.res.Configuration;

/** What the app sees of the device, from its configuration and through qualified resources. */
public final class EnvironmentActivity extends Screen {
  @Override
  void build() {
    Configuration configuration = getResources().getConfiguration();
    text(AwkwardApplication.started ? "Application : démarrée" : "Application : absente");
    text("Langue : " + configuration.getLocales().get(0).toLanguageTag());
    text(getString(R.string.greeting));
    text("Thème : " + getString(R.string.theme));
    text("Police : " + Math.round(configuration.fontScale * 100) + " %");
  }
}
