package dev.parcours.errands;

import android.app.*;
import android.content.*;
import android.content.pm.PackageManager.NameNotFoundException;
import android.database.Cursor;
import android.graphics.*;
import android.hardware.*;
import android.hardware.biometrics.BiometricPrompt;
import android.location.*;
import android.media.*;
import android.net.*;
import android.os.*;
import android.provider.MediaStore;
import android.provider.OpenableColumns;
import android.view.View;
import android.widget.*;
import java.io.*;
import java.security.GeneralSecurityException;
import java.util.Scanner;

/** Each button asks the system for something, and the first line shows what came of it. A `buggy` build gets each one wrong. */
public final class MenuActivity extends Activity implements View.OnClickListener {

  private static final String LABELS =
    "Rappel,Alerte,Avatar,Revoir,Exporter,Importer,Ticket,Envoyer,Appeler,Écrire,Site,Coffre,Suivre,Code,Boussole,Mémo,Dicter,Secret,Police,Aide";
  private static final int PHOTO = 1, EXPORT = 2, IMPORT = 3, CAMERA = 4;

  private TextView status;
  private boolean buggy;
  private Uri ticket;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    buggy = getString(R.string.build).equals("buggy");
    GridLayout buttons = new GridLayout(this);
    buttons.setColumnCount(3);
    for (String label : LABELS.split(",")) {
      Button button = new Button(this);
      button.setText(label);
      button.setOnClickListener(this);
      buttons.addView(button);
    }
    EditText note = new EditText(this);
    note.setHint("Note");
    TextView theme = new TextView(this);
    theme.setText(getResources().getConfiguration().isNightModeActive() ? "Thème sombre" : "Thème clair");
    final TextView network = new TextView(this);
    LinearLayout page = new LinearLayout(this);
    page.setOrientation(LinearLayout.VERTICAL);
    page.setFocusableInTouchMode(true);
    for (View view : new View[] { status = new TextView(this), note, network, theme, buttons }) page.addView(view);
    setContentView(page);
    getSystemService(ConnectivityManager.class).registerDefaultNetworkCallback(
      new ConnectivityManager.NetworkCallback() {
        @Override
        public void onAvailable(Network found) {
          network.setText("Connecté");
        }

        @Override
        public void onLost(Network lost) {
          if (!buggy) network.setText("Hors ligne");
        }
      },
      new Handler(getMainLooper())
    );
  }

  @Override
  protected void onNewIntent(Intent intent) {
    if (intent.hasExtra("said")) status.setText(intent.getStringExtra("said"));
  }

  @Override
  public void onClick(View button) {
    try {
      run(((Button) button).getText().toString());
    } catch (IOException | SecurityException | GeneralSecurityException | NameNotFoundException error) {
      status.setText("Échec : " + error.getClass().getSimpleName());
    }
  }

  private void run(String label) throws IOException, GeneralSecurityException, NameNotFoundException {
    switch (label) {
      case "Rappel":
        post("Penser au pain", NotificationManager.IMPORTANCE_DEFAULT);
        break;
      case "Alerte":
        post("Le magasin ferme", NotificationManager.IMPORTANCE_HIGH);
        break;
      case "Avatar":
        startActivityForResult(new Intent(MediaStore.ACTION_PICK_IMAGES).setType("image/*"), PHOTO);
        break;
      case "Revoir":
        describe(Uri.parse(getPreferences(MODE_PRIVATE).getString("avatar", "")));
        break;
      case "Exporter":
        startActivityForResult(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain").putExtra(Intent.EXTRA_TITLE, "liste"), EXPORT);
        break;
      case "Importer":
        startActivityForResult(Intent.createChooser(new Intent(Intent.ACTION_GET_CONTENT).setType("text/*"), null), IMPORT);
        break;
      case "Ticket":
        ContentValues values = new ContentValues();
        values.put(MediaStore.MediaColumns.DISPLAY_NAME, "ticket-" + System.nanoTime() + ".jpg");
        ticket = getContentResolver().insert(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, values);
        startActivityForResult(new Intent(MediaStore.ACTION_IMAGE_CAPTURE).putExtra(MediaStore.EXTRA_OUTPUT, ticket), CAMERA);
        break;
      case "Envoyer":
        Intent shared = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, buggy ? "null" : "Pain et lait");
        startActivity(Intent.createChooser(shared, null));
        break;
      case "Appeler":
        Intent dial = new Intent(Intent.ACTION_DIAL, Uri.parse(buggy ? "tel:0199000000" : "tel:0199001234"));
        if (dial.resolveActivity(getPackageManager()) != null) startActivity(dial);
        break;
      case "Écrire":
        // The manifest's queries do not name mail, so since Android 11 looking first finds nothing.
        Intent mail = new Intent(Intent.ACTION_SENDTO, Uri.parse("mailto:aide@example.test?subject=Ma%20commande"));
        if (!buggy || mail.resolveActivity(getPackageManager()) != null) startActivity(mail);
        break;
      case "Site":
        if (!buggy) startActivity(new Intent(Intent.ACTION_VIEW, Uri.parse("https://example.test/aide")));
        break;
      case "Coffre":
        unlock();
        break;
      case "Suivre":
        follow();
        break;
      case "Code":
        if (!buggy) getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText(null, "PROMO-42"));
        break;
      case "Boussole":
        feelGravity();
        break;
      case "Dicter":
        new Reading(status, buggy).start();
        break;
      case "Secret":
        status.setText(Libraries.keepSecret(getPreferences(MODE_PRIVATE), buggy));
        break;
      case "Police":
        status.setText(Libraries.fetchFont(this, buggy));
        break;
      case "Aide":
        new android.webkit.WebView(this).getSettings().setJavaScriptEnabled(true);
        Integer.parseInt(android.webkit.WebView.getCurrentWebViewPackage().versionName.split("\\.")[0]);
        if (!buggy) status.setText("Aide prête");
        break;
      default:
        recordAndPlay();
    }
  }

  private void post(String title, int importance) {
    NotificationManager manager = getSystemService(NotificationManager.class);
    if (!buggy) manager.createNotificationChannel(new NotificationChannel(title, title, importance));
    manager.notify(
      importance,
      new Notification.Builder(this, title)
        .setSmallIcon(android.R.drawable.ic_dialog_info)
        .setContentTitle(title)
        .setContentText("Avant 19 h")
        .setAutoCancel(true)
        .setContentIntent(saying("Rappel ouvert"))
        .addAction(new Notification.Action.Builder(null, "Reporter", saying("Rappel reporté")).build())
        .build()
    );
  }

  private PendingIntent saying(String text) {
    Intent intent = new Intent(this, MenuActivity.class).putExtra("said", text);
    return PendingIntent.getActivity(this, text.hashCode(), intent, PendingIntent.FLAG_IMMUTABLE);
  }

  @Override
  protected void onActivityResult(int request, int result, Intent data) {
    ContentResolver content = getContentResolver();
    try {
      if (result != RESULT_OK) {
        status.setText("Annulé");
      } else if (request == PHOTO) {
        if (!buggy) content.takePersistableUriPermission(data.getData(), Intent.FLAG_GRANT_READ_URI_PERMISSION);
        getPreferences(MODE_PRIVATE).edit().putString("avatar", data.getDataString()).commit();
        describe(data.getData());
      } else if (request == EXPORT) {
        Writer out = new OutputStreamWriter(content.openOutputStream(data.getData()), "UTF-8");
        out.write("pain, lait");
        if (!buggy) out.close();
      } else if (request == IMPORT) {
        Scanner lines = new Scanner(content.openInputStream(data.getData()), "UTF-8");
        status.setText("Importé : " + (lines.hasNextLine() ? lines.nextLine() : "rien"));
        lines.close();
      } else {
        // With an output, the camera returns no thumbnail.
        Bitmap photo = buggy ? (Bitmap) data.getExtras().get("data") : BitmapFactory.decodeStream(content.openInputStream(ticket));
        status.setText("Ticket de " + photo.getWidth() + " pixels");
        content.delete(ticket, null, null);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void describe(Uri photo) throws IOException {
    Bitmap bitmap = ImageDecoder.decodeBitmap(ImageDecoder.createSource(getContentResolver(), photo));
    Cursor row = getContentResolver().query(photo, new String[] { OpenableColumns.DISPLAY_NAME }, null, null, null);
    row.moveToFirst();
    status.setText(row.getString(0) + ", " + getContentResolver().getType(photo) + ", " + bitmap.getWidth() + " pixels");
    row.close();
  }

  private void unlock() {
    DialogInterface.OnClickListener refused = new DialogInterface.OnClickListener() {
      @Override
      public void onClick(DialogInterface dialog, int which) {
        status.setText("Coffre fermé");
      }
    };
    new BiometricPrompt.Builder(this)
      .setTitle("Ouvrir le coffre")
      .setNegativeButton("Plus tard", getMainExecutor(), refused)
      .build()
      .authenticate(new CancellationSignal(), getMainExecutor(), new BiometricPrompt.AuthenticationCallback() {
        @Override
        public void onAuthenticationSucceeded(BiometricPrompt.AuthenticationResult result) {
          status.setText("Coffre ouvert");
        }

        @Override
        public void onAuthenticationFailed() {
          if (buggy) status.setText("Coffre ouvert");
        }

        @Override
        public void onAuthenticationError(int code, CharSequence message) {
          if (status.length() == 0) status.setText("Coffre fermé");
        }
      });
  }

  private void follow() {
    getSystemService(LocationManager.class).requestLocationUpdates(LocationManager.GPS_PROVIDER, 0, 0, new LocationListener() {
      @Override
      public void onLocationChanged(Location at) {
        status.setText("Latitude " + (buggy ? at.getLongitude() : at.getLatitude()));
      }
    });
  }

  private void feelGravity() {
    SensorManager sensors = getSystemService(SensorManager.class);
    SensorEventListener listener = new SensorEventListener() {
      @Override
      public void onSensorChanged(SensorEvent event) {
        status.setText(event.values[buggy ? 1 : 2] > 9 ? "À plat" : "Penché");
      }

      @Override
      public void onAccuracyChanged(Sensor sensor, int accuracy) {}
    };
    sensors.registerListener(listener, sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER), SensorManager.SENSOR_DELAY_UI);
  }

  private void recordAndPlay() throws IOException {
    File memo = new File(getFilesDir(), "memo.m4a");
    MediaRecorder recorder = new MediaRecorder(this);
    recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
    recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
    recorder.setAudioEncoder(MediaRecorder.AudioEncoder.AAC);
    recorder.setOutputFile(memo);
    recorder.prepare();
    recorder.start();
    SystemClock.sleep(100);
    recorder.stop();
    MediaPlayer player = new MediaPlayer();
    player.setDataSource(memo.getPath());
    if (!buggy) player.prepare();
    player.setOnErrorListener(new MediaPlayer.OnErrorListener() {
      @Override
      public boolean onError(MediaPlayer failed, int what, int extra) {
        return true;
      }
    });
    player.setOnCompletionListener(new MediaPlayer.OnCompletionListener() {
      @Override
      public void onCompletion(MediaPlayer done) {
        status.setText(done.getDuration() >= 100 ? "Mémo écouté" : "Mémo vide");
      }
    });
    player.start();
  }
}
