package dev.parcours.probe;

import android.app.SearchManager;
import android.app.SearchableInfo;
import android.app.job.*;
import android.content.ComponentName;
import android.content.*;
import android.content.pm.PackageManager;
import android.graphics.fonts.Font;
import android.media.AudioManager;
import android.os.*;
import android.provider.*;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import android.webkit.*;
import androidx.probe.Natives;
import java.security.*;
import java.util.*;
import java.util.concurrent.*;
import javax.crypto.*;
import javax.crypto.spec.GCMParameterSpec;

/** Makes the calls that common libraries make as an app starts. */
public final class LibrariesActivity extends TrialActivity {

  private JobInfo.Builder job(int id, String word) {
    PersistableBundle extras = new PersistableBundle();
    extras.putString("word", word);
    return new JobInfo.Builder(id, new ComponentName(this, Chore.class)).setExtras(extras);
  }

  Object tryJobs() throws Exception {
    JobScheduler jobs = getSystemService(JobScheduler.class);
    jobs.schedule(job(1, "tomorrow").setMinimumLatency(86_400_000).build());
    jobs.schedule(job(2, "idle").setRequiresDeviceIdle(true).build());
    jobs.schedule(job(3, "online").setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY).build());
    String told = heard();
    jobs.schedule(job(4, "idle").setRequiresDeviceIdle(true).setOverrideDeadline(50).build());
    told += ", " + heard();
    jobs.enqueue(job(5, "").build(), new JobWorkItem(new Intent("work")));
    told += ", " + heard();
    jobs.schedule(job(6, "lasting").build());
    told += ", " + heard();
    jobs.cancel(6);
    told += ", " + heard();
    for (JobInfo pending : jobs.getAllPendingJobs()) told += " " + pending.getId();
    return told;
  }

  Object tryUnprotectedJob() {
    ComponentName service = new ComponentName(this, Components.Worker.class);
    return getSystemService(JobScheduler.class).schedule(new JobInfo.Builder(9, service).build());
  }

  /** Reads what an earlier life of the app encrypted, as encrypted preferences do. */
  Object trySecret() throws Exception {
    KeyStore keys = keys();
    SharedPreferences saved = getPreferences(0);
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    if (keys.containsAlias("master")) {
      SecretKey key = ((KeyStore.SecretKeyEntry) keys.getEntry("master", null)).getSecretKey();
      cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(128, Base64.getDecoder().decode(saved.getString("iv", ""))));
      return new String(cipher.doFinal(Base64.getDecoder().decode(saved.getString("text", ""))));
    }
    KeyGenerator generator = KeyGenerator.getInstance("AES", "AndroidKeyStore");
    generator.init(new KeyGenParameterSpec.Builder("master", 3).setKeySize(256).setBlockModes("GCM").build());
    generator.generateKey();
    cipher.init(Cipher.ENCRYPT_MODE, keys.getKey("master", null));
    String text = Base64.getEncoder().encodeToString(cipher.doFinal("sésame".getBytes()));
    saved.edit().putString("text", text).putString("iv", Base64.getEncoder().encodeToString(cipher.getIV())).commit();
    return "made";
  }

  Object trySignatures() throws Exception {
    String verified = "";
    for (String[] kind : new String[][] { { "RSA", "SHA256withRSA" }, { "EC", "SHA256withECDSA" } }) {
      KeyPairGenerator generator = KeyPairGenerator.getInstance(kind[0], "AndroidKeyStore");
      generator.initialize(new KeyGenParameterSpec.Builder("pair", KeyProperties.PURPOSE_SIGN).build());
      generator.generateKeyPair();
      Signature signature = Signature.getInstance(kind[1]);
      signature.initSign((PrivateKey) keys().getKey("pair", null));
      byte[] signed = signature.sign();
      signature.initVerify(keys().getCertificate("pair"));
      verified += signature.verify(signed) + " ";
    }
    keys().deleteEntry("pair");
    return verified + keys().containsAlias("pair");
  }

  private static KeyStore keys() throws Exception {
    KeyStore keys = KeyStore.getInstance("AndroidKeyStore");
    keys.load(null);
    return keys;
  }

  Object tryFont() throws Exception {
    byte[] certificate = Base64.getDecoder().decode(getResources().getStringArray(R.array.provider_certificate)[0]);
    List<List<byte[]>> trusted = Collections.singletonList(Collections.singletonList(certificate));
    FontRequest request = new FontRequest("com.google.android.gms.fonts", "com.google.android.gms", "Lobster", trusted);
    FontsContract.FontInfo found = FontsContract.fetchFonts(this, null, request).getFonts()[0];
    Font font = new Font.Builder(getContentResolver().openFileDescriptor(found.getUri(), "r")).build();
    try {
      return getPackageManager().getPackageInfo("com.google.android.gms", 0);
    } catch (PackageManager.NameNotFoundException absent) {
      return font.getStyle().getWeight();
    }
  }

  /** As Firebase's analytics do. */
  Object tryRemoteSettings() {
    return getContentResolver().query(android.net.Uri.parse("content://com.google.android.gms.phenotype/flags"), null, null, null, null);
  }

  Object tryVolume() {
    AudioManager audio = getSystemService(AudioManager.class);
    audio.setStreamVolume(AudioManager.STREAM_ALARM, 99, 0);
    boolean isLoudest = audio.getStreamVolume(AudioManager.STREAM_ALARM) == audio.getStreamMaxVolume(AudioManager.STREAM_ALARM);
    int focus = audio.requestAudioFocus(null, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
    return isLoudest + " " + focus + " " + audio.getRingerMode() + " " + audio.isMusicActive();
  }

  Object tryHardware() throws Exception {
    String graphics = getSystemService(android.app.ActivityManager.class).getDeviceConfigurationInfo().getGlEsVersion();
    int brightness = Settings.System.getInt(getContentResolver(), Settings.System.SCREEN_BRIGHTNESS);
    return graphics + " " + brightness + " " + Settings.Secure.getInt(getContentResolver(), "navigation_mode");
  }

  Object trySearch() {
    SearchManager search = getSystemService(SearchManager.class);
    SearchableInfo own = search.getSearchableInfo(getComponentName());
    return own.getSearchActivity().getShortClassName() + " " + search.getSearchableInfo(new ComponentName(this, StackActivity.class));
  }

  Object tryWebView() throws Exception {
    FutureTask<Object> made = new FutureTask<>(
      new Callable<Object>() {
        @Override
        public Object call() {
          WebView view = new WebView(LibrariesActivity.this);
          view.getSettings().setJavaScriptEnabled(true);
          view.setWebViewClient(new WebViewClient());
          CookieManager.getInstance().setAcceptThirdPartyCookies(view, true);
          WebStorage.getInstance().deleteAllData();
          addContentView(view, new android.view.ViewGroup.LayoutParams(100, 100));
          return view.getLayoutParams().width + " " + view.canGoBack() + WebSettings.getDefaultUserAgent(getBaseContext());
        }
      }
    );
    runOnUiThread(made);
    return made.get();
  }

  /** A quarter of a circle of radius 100, whose middle is at 100 / √2. */
  Object tryNatives() {
    Natives natives = new Natives();
    float[] points = new float[130];
    int curves = natives.internalConicToQuadratics(new float[] { 0, 100, 0, 100, 100, 0, 100 }, 1, points, 0.70710678f, 0.25f);
    int count = natives.nativeIncrementAndGetCounterValue(natives.nativeCreateSharedCounter(0));
    return curves + " " + Math.round(points[2 * curves]) + " " + Math.round(points[4 * curves + 1]) + " " + count;
  }
}
