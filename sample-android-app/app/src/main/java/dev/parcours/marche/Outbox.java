package dev.parcours.marche;

import android.content.Context;
import android.content.SharedPreferences;
import android.util.Log;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Orders wait here until the back end has taken them. With no back end set, nothing is sent anywhere. */
final class Outbox {
  private static final String TAG = "Marche";
  private static final String PORT = "port";
  private static final int TIMEOUT_MS = 3000;

  private final Context context;
  private final SharedPreferences orders;
  private final SharedPreferences backend;

  Outbox(Context context) {
    this.context = context.getApplicationContext();
    orders = context.getSharedPreferences("outbox", Context.MODE_PRIVATE);
    backend = context.getSharedPreferences("backend", Context.MODE_PRIVATE);
  }

  void setBackendPort(int port) {
    backend.edit().putInt(PORT, port).apply();
  }

  void add(String id, String json) {
    orders.edit().putString(id, json).apply();
  }

  boolean holds(String id) {
    return orders.contains(id);
  }

  /** Tries each waiting order once, in the background. `then`, if any, runs there afterwards. */
  void flush(final Runnable then) {
    new Thread("outbox") {
      @Override
      public void run() {
        if (backend.contains(PORT)) sendAll();
        if (then != null) then.run();
      }
    }.start();
  }

  private void sendAll() {
    for (Map.Entry<String, ?> order : new HashMap<>(orders.getAll()).entrySet()) {
      try {
        if (!Bug.SILENT_ORDER.isSeeded(context)) post((String) order.getValue());
        orders.edit().remove(order.getKey()).apply();
      } catch (IOException error) {
        Log.w(TAG, "Order " + order.getKey() + " stays in the outbox: " + error);
      }
    }
  }

  private void post(String json) throws IOException {
    URL url = new URL("http", "127.0.0.1", backend.getInt(PORT, 0), "/commandes");
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    try {
      connection.setConnectTimeout(TIMEOUT_MS);
      connection.setReadTimeout(TIMEOUT_MS);
      connection.setRequestProperty("Content-Type", "application/json");
      connection.setDoOutput(true);
      try (OutputStream body = connection.getOutputStream()) {
        body.write(json.getBytes(StandardCharsets.UTF_8));
      }
      int status = connection.getResponseCode();
      if (status / 100 != 2) throw new IOException("HTTP " + status);
      Log.i(TAG, "Order accepted by the back end");
    } finally {
      connection.disconnect();
    }
  }
}
