package parcours.ui;

import static android.view.WindowManager.LayoutParams.*;

import android.app.ResourcesManager;
import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Color;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.view.ContextThemeWrapper;
import android.view.WindowManager;
import android.widget.FrameLayout;
import android.widget.TextView;
import parcours.system.Device;
import parcours.window.Display;

/** The thread and the context of the system's own windows, and the home screen. */
public final class SystemUi {

  public static final String LAUNCHER = "com.android.launcher3";
  public static final String HOME = LAUNCHER + ".Launcher";

  private static Context base;
  private static Handler handler;

  public static void start(Context application) {
    base = application;
    handler = new Handler(Looper.myLooper());
    ResourcesManager.getInstance()
      .applyConfigurationToResources(Device.locked(() -> Display.configuration(null)), null);
    WindowManager.LayoutParams params = Panel.params(TYPE_WALLPAPER, MATCH_PARENT, MATCH_PARENT, LAUNCHER + "/" + HOME);
    params.setFitInsetsTypes(0);
    Panel.show(LAUNCHER, params, context -> {
      FrameLayout workspace = Panel.named(new FrameLayout(context), "workspace");
      workspace.setBackgroundColor(0xff27405c);
      TextView version = Panel.named(Panel.label(context, "Android " + Build.VERSION.RELEASE, 22), "version");
      version.setTextColor(Color.WHITE);
      workspace.addView(version);
      return workspace;
    });
    SystemBars.show();
  }

  public static Handler handler() {
    return handler;
  }

  public static void reconfigure(Configuration configuration) {
    handler.post(() -> {
      int density = base.getResources().getConfiguration().densityDpi;
      ResourcesManager.getInstance().applyConfigurationToResources(configuration, null);
      if (density != configuration.densityDpi) SystemBars.show();
    });
  }

  /** Its views show in the tree as that package's. */
  public static Context context(String packageName) {
    return new ContextThemeWrapper(base, android.R.style.Theme_DeviceDefault_DayNight) {
      @Override
      public String getPackageName() {
        return packageName;
      }
    };
  }

  static String say(Context context, String english, String french) {
    return context.getResources().getConfiguration().getLocales().get(0).getLanguage().equals("fr") ? french : english;
  }
}
