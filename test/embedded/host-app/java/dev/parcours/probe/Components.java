package dev.parcours.probe;

import android.app.Service;
import android.content.*;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.Binder;
import android.os.IBinder;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A component of each kind. Each says in {@link #HEARD} what happened to it. */
public final class Components {

  static final BlockingQueue<String> HEARD = new LinkedBlockingQueue<>();

  public static final class Worker extends Service {

    @Override
    public int onStartCommand(Intent intent, int flags, int id) {
      HEARD.add("started " + intent.getStringExtra("word"));
      stopSelf(id);
      return START_NOT_STICKY;
    }

    @Override
    public IBinder onBind(Intent intent) {
      return new Binder();
    }

    @Override
    public void onDestroy() {
      HEARD.add("destroyed");
    }
  }

  public static final class Receiver extends BroadcastReceiver {

    @Override
    public void onReceive(Context context, Intent intent) {
      HEARD.add(intent.getAction());
    }
  }

  static final class Connection implements ServiceConnection {

    @Override
    public void onServiceConnected(ComponentName name, IBinder binder) {
      HEARD.add("bound");
    }

    @Override
    public void onServiceDisconnected(ComponentName name) {}
  }

  public static final class Provider extends ContentProvider {

    @Override
    public Cursor query(Uri uri, String[] columns, String where, String[] values, String order) {
      MatrixCursor rows = new MatrixCursor(new String[] { "path" });
      rows.addRow(new Object[] { uri.getPath() });
      return rows;
    }

    @Override
    public boolean onCreate() {
      return true;
    }

    @Override
    public String getType(Uri uri) {
      return null;
    }

    @Override
    public Uri insert(Uri uri, ContentValues values) {
      return null;
    }

    @Override
    public int delete(Uri uri, String where, String[] values) {
      return 0;
    }

    @Override
    public int update(Uri uri, ContentValues row, String where, String[] values) {
      return 0;
    }
  }
}
