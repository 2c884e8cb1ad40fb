package parcours.system;

import android.app.ActivityThread;
import android.app.AppOpsManager;
import android.app.SearchableInfo;
import android.app.SyncNotedAppOp;
import android.content.ComponentName;
import android.content.Context;
import android.content.pm.ActivityInfo;
import android.content.res.XmlResourceParser;
import android.os.Bundle;
import parcours.process.AppProcess;
import parcours.support.Reflect;

/** Services of a few lines each. */
public final class SmallServices {

  public static final class Power {

    public static boolean isInteractive() {
      return true;
    }

    public static boolean isDisplayInteractive() {
      return true;
    }
  }

  public static final class Users {

    public static boolean isUserUnlocked() {
      return true;
    }

    public static boolean isUserUnlockingOrUnlocked() {
      return true;
    }

    public static boolean isUserRunning() {
      return true;
    }

    public static Bundle getUserRestrictions() {
      return new Bundle();
    }

    public static Bundle getApplicationRestrictions() {
      return new Bundle();
    }

    public static Bundle getApplicationRestrictionsForUser() {
      return new Bundle();
    }

    public static String getProfileType() {
      return "";
    }
  }

  public static final class Search {

    private static final String SEARCHABLE = "android.app.searchable";

    /** An activity may name another that does its searches, as may its app. */
    public static SearchableInfo getSearchableInfo(ComponentName name) {
      ActivityInfo activity = Packages.getActivityInfo(name);
      if (activity == null) return null;
      for (Bundle data : new Bundle[] { activity.metaData, activity.applicationInfo.metaData }) {
        if (data == null) continue;
        if (data.containsKey(SEARCHABLE)) break;
        String other = data.getString("android.app.default_searchable");
        if (other == null) continue;
        activity = Packages.getActivityInfo(ComponentName.createRelative(name.getPackageName(), other));
        break;
      }
      Context app = ActivityThread.currentApplication();
      XmlResourceParser xml = activity == null ? null : activity.loadXmlMetaData(app.getPackageManager(), SEARCHABLE);
      return xml == null ? null : Reflect.call(SearchableInfo.class, "getActivityMetaData", app, xml, activity.getComponentName());
    }
  }

  public static final class Operations {

    public static SyncNotedAppOp noteOperation(int operation, int uid, String packageName) {
      return new SyncNotedAppOp(AppOpsManager.MODE_ALLOWED, operation, null, packageName);
    }

    public static SyncNotedAppOp noteProxyOperation(int operation) {
      return noteOperation(operation, 0, "android");
    }
  }

  public static final class PermissionQueries {

    public static boolean shouldShowRequestPermissionRationale(String packageName, String permission) {
      return "denied".equals(AppProcess.running.app.permissions.get(permission));
    }

    public static int checkPermission(String packageName, String permission) {
      return Packages.checkPermission(permission, packageName);
    }
  }
}
