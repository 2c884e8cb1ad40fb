package parcours.system;

import android.app.ResultInfo;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.content.res.TypedArray;
import com.android.internal.R;
import com.android.internal.content.ReferrerIntent;
import java.util.ArrayList;
import java.util.List;

/** One entry of the back stack. It is also the token by which the app names its activity. */
public final class ActivityRecord extends Token {

  enum State {
    NEW,
    RESUMED,
    PAUSED,
    STOPPED,
  }

  /** Where a result goes. */
  record Caller(ActivityRecord activity, String who, int requestCode) {}

  final ActivityInfo info;
  final Intent intent;
  final boolean translucent;
  final List<ResultInfo> results = new ArrayList<>();
  final List<ReferrerIntent> newIntents = new ArrayList<>();
  Caller caller;
  State state = State.NEW;
  Configuration configuration;
  int orientation;
  boolean finishing;
  public boolean destroyed;
  /** Stays true until whatever replaces it has been drawn, so that the screen is never blank. */
  public boolean visible;

  ActivityRecord(ActivityInfo info, Intent intent, Caller caller) {
    this.info = info;
    this.intent = intent;
    this.caller = caller;
    orientation = info.screenOrientation;
    translucent = hasTranslucentTheme(info);
  }

  public String shortName() {
    return info.getComponentName().flattenToShortString();
  }

  private static boolean hasTranslucentTheme(ActivityInfo info) {
    var theme = Device.process.app.resources().newTheme();
    theme.applyStyle(info.getThemeResource(), true);
    try (TypedArray window = theme.obtainStyledAttributes(R.styleable.Window)) {
      return ActivityInfo.isTranslucentOrFloating(window);
    }
  }
}
