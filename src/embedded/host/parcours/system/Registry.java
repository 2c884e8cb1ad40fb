package parcours.system;

import static parcours.system.Services.register;

import android.provider.MediaStore;
import android.provider.Settings;
import java.util.List;
import parcours.ui.Shade;
import parcours.window.Accessibility;
import parcours.window.DisplayServices;
import parcours.window.InputMethods;
import parcours.window.Toasts;
import parcours.window.WindowSession;

/** Every service and content provider that the system implements. Any other service answers with nothing. */
public final class Registry {

  public static void fill() {
    register("accessibility", Accessibility.Api.class);
    register(
      "activity",
      Device.Api.class,
      AppServices.Api.class,
      Broadcasts.Api.class,
      Providers.Api.class,
      PendingIntents.Api.class,
      UriGrants.Checks.class
    );
    register("activity_task", ActivityTasks.class);
    register("alarm", Alarms.class);
    register("appops", SmallServices.Operations.class);
    register("audio", Volumes.Api.class);
    register("auth", Biometrics.Api.class);
    register("clipboard", Clipboard.class);
    register("connectivity", Connectivity.Api.class);
    register("content", Providers.Observers.class);
    register("display", DisplayServices.Screens.class);
    register("fingerprint", Biometrics.Sensor.class);
    register("input_method", InputMethods.Api.class);
    register("jobscheduler", Jobs.Api.class);
    register("locale", DisplayServices.Locales.class);
    register("location", Locations.Api.class);
    register("notification", Toasts.Api.class, Notifications.Api.class);
    register("package", Packages.class);
    register("permissionmgr", SmallServices.PermissionQueries.class);
    register("power", SmallServices.Power.class);
    register("search", SmallServices.Search.class);
    register("texttospeech", Speech.Api.class);
    register("trust", Biometrics.ScreenLock.class);
    register("uimode", DisplayServices.Modes.class);
    register("uri_grants", UriGrants.Api.class);
    register("user", SmallServices.Users.class);
    register("window", WindowSession.Manager.class);

    register("content://" + Settings.AUTHORITY, Providers.SettingsTables.class);
    register("content://" + DownloadableFonts.AUTHORITY, DownloadableFonts.Provider.class);
    register("content://" + Documents.AUTHORITY, Documents.Provider.class, SharedContent.class);
    register("content://" + MediaStore.AUTHORITY, MediaFiles.Provider.class, SharedContent.class);
    for (String book : EmptyBooks.PERMISSIONS.keySet()) register("content://" + book, EmptyBooks.class);

    Accessibility.openShade = () -> Notifications.setShadeOpen(true);
    AppServices.onNotification = Notifications::setForService;
    Broadcasts.onNewFile = Pickers::refresh;
    Activities.ON_HOME.addAll(List.of(Shade::close, Biometrics::dismiss));

    // Their clients wait for an answer that would never come, but cope with their absence.
    Services.leaveOut("autofill", "content_capture", "graphicsstats", "textclassification", "translation");
  }
}
