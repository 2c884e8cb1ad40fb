package dev.parcours.awkward;

import android.app.Application;

/** Leaves a mark, so that a screen can tell whether the device ran the app's own Application class. */
public final class AwkwardApplication extends Application {
  static boolean started;

  @Override
  public void onCreate() {
    super.onCreate();
    started = true;
  }
}
