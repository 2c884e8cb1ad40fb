package parcours.process;

import android.app.Activity;
import android.app.ActivityThread;
import android.app.IActivityClientController;
import android.content.res.AssetManager;
import android.net.INetworkStatsService;
import android.os.Binder;
import android.os.Parcel;
import android.view.DisplayEventReceiver;
import android.view.InputEventReceiver;
import android.view.SurfaceControl;
import com.android.internal.inputmethod.IImeTracker;
import com.android.internal.os.BinderInternal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The unimplemented calls that stay out of the {@link Ledger}: those whose effect no screen shows, and those for which
 * nothing is what some phone would answer. A line holds a type, then its methods. A star ends a prefix.
 */
public final class Harmless {

  private static final String CALLS = """
    # What a process tells the system, the kernel or a profiler about itself.
    Activity getDlWarning
    ActivityThread *
    Binder *
    BinderInternal *
    DdmServer *
    Debug *
    EventLog *
    GraphicsEnvironment *
    IActivityManager attachApplication finishAttachApplication publishContentProviders serviceDoneExecuting unbindFinished
    IActivityManager getHistorical* handleApplication* refContentProvider removeContentProvider* getProcessMemoryInfo
    IActivityManager isUserAMonkey isBackgroundRestricted getProcessesInErrorState setProcessStateSummary setRenderThread
    IActivityManager revokeUriPermission grantUriPermission registerStrictModeCallback addPackageDependency
    IActivityManager getCurrentUserId logFgsApi* setActivityLocusContext reportStartInfo* addStartInfo* noteAppRestriction*
    IActivityTaskManager getAppTasks supports* releaseSomeActivities getLockTaskModeState isInLockTaskMode
    IBackupManager dataChanged
    IContentProvider createCancellationSignal
    ICancellationSignal *
    IDropBoxManagerService *
    IHintManager *
    INetworkStatsService *
    IUsageStatsManager report* getAppStandbyBucket isAppInactive
    IVoiceInteractionManagerService notifyActivityEventChanged
    Linux android_fdsan* chmod fchmod chown fchown fsync fdatasync fcntl* posix_fallocate getxattr setxattr removexattr
    Linux gettid getppid getgid getegid geteuid prctl
    NetworkUtils getBound*
    Parcel *
    PerformanceHintManager *
    Process *
    SELinux *
    StatsLog *
    SystemClock currentThreadTimeMicro
    Trace *
    TrafficStats *
    VMDebug *
    VMRuntime *
    # The device draws windows and sends them input in its own way.
    AssetManager nativeGetParentThemeIdentifier
    BLASTBufferQueue *
    DisplayEventReceiver *
    IAccessibilityManager *
    IActivityClientController activity* getDisplayId setTaskDescription override* clearOverride* report* splashScreen*
    IActivityClientController convert* setShowWhenLocked setTurnScreenOn setImmersive setRecentsScreenshotEnabled
    IActivityClientController setPictureInPictureParams setShouldDockBigOverlays getLaunchedFrom* shouldUpRecreateTask
    IDisplayManager getPreferredWideGamutColorSpaceId getOverlaySupport register*
    IImeTracker *
    IInputManager *
    IInputMethodManager *
    ISensitiveContentProtectionManager *
    IWindowManager *
    IWindowSession *
    InputChannel *
    InputEventReceiver *
    InputEventSender *
    SurfaceControl *
    SurfaceSession *
    # Image loaders ask for the largest texture. With no context, a phone answers nothing either.
    GLES10 glGetIntegerv
    GLES20 glGetIntegerv
    # Sound, vibration and power, which no screen shows.
    AudioProductStrategy *
    AudioSystem *
    IAudioService playSoundEffect* loadSoundEffects unloadSoundEffects areNavigationRepeatSoundEffectsEnabled
    IAudioService trackPlayer player* releasePlayer register* unregister* abandonAudioFocus
    IAudioService getMode isMusicActive isSpeakerphoneOn isStreamMute getStreamMinVolume
    IMediaRouterService *
    IPowerManager *
    IThermalService *
    IVibratorManagerService *
    SoundPool *
    ToneGenerator *
    # The launcher, which no step looks at, and what the user could set about notifications.
    IAppWidgetService getAppWidgetIds* getInstalledProviders* update* partiallyUpdate* notify* isRequestPinAppWidgetSupported
    INotificationManager finishToken should* cancel* create* delete* update* get* are* is* can*
    IAlarmManager getNextAlarmClock
    IShortcutService *
    # A phone may have none of these: a proxy, a spell checker, an emoji font, a work profile, a SIM card, a screen lock.
    IDevicePolicyManager is* get*
    IDeviceStateManager *
    ILocaleManager getOverrideLocaleConfig setOverrideLocaleConfig
    IPermissionManager getSplitPermissions isPermissionRevokedByPolicy isAutoRevoke*
    ITrustManager isDevice*
    IConnectivityManager getProxyForNetwork getGlobalProxy isActiveNetworkMetered getRestrictBackgroundStatusByCaller
    IDeviceIdleController isPowerSaveWhitelist*
    IPackageManager getSdkSandboxPackageName queryIntentContentProviders getInstallerPackageName isInstantApp isSafeMode
    IPackageManager notify* register* unregister* getSystemSharedLibraryNames getPropertyAsUser getApplicationEnabledSetting
    ISearchManager getSearchablesInGlobalSearch
    ITextServicesManager *
    IUiModeManager getContrast addCallback
    IUserManager is* has* getUserSerialNumber
    IPackageManager getPackageInstaller
    IPackageInstaller getAllSessions
    IAppOpsService check* note* startWatching* stopWatching*
    ISub get* is*
    ITelephony get* is*
    ITelephonyRegistry *
    # The providers from which Google's libraries read their remote settings. Without them, they take their defaults.
    content:// com.google.android.gms.phenotype com.google.android.gms.chimera com.google.android.gsf.gservices
    """;

  private static final Map<String, List<String>> BY_TYPE = new HashMap<>();

  static {
    for (String line : CALLS.split("\n")) {
      List<String> words = List.of(line.split(" "));
      BY_TYPE.computeIfAbsent(words.get(0), type -> new ArrayList<>()).addAll(words.subList(1, words.size()));
    }
  }

  public static boolean includes(String type, String method) {
    for (String listed : BY_TYPE.getOrDefault(type, List.of())) {
      if (listed.endsWith("*") ? method.regionMatches(0, listed, 0, listed.length() - 1) : method.equals(listed)) return true;
    }
    return false;
  }
}
