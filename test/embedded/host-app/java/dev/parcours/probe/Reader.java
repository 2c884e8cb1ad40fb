package dev.parcours.probe;

import android.app.Instrumentation;
import android.os.Bundle;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.ServerSocketChannel;

/** Like another tool's driver: it asks for a port on every interface, and tells its one client which app is in front. */
public final class Reader extends Instrumentation {

  private int port;

  @Override
  public void onCreate(Bundle arguments) {
    port = Integer.parseInt(arguments.getString("port"));
    start();
  }

  @Override
  public void onStart() {
    try (ServerSocketChannel server = ServerSocketChannel.open().bind(new InetSocketAddress(port))) {
      sendStatus(1, field("address", server.socket().getInetAddress().getHostAddress()));
      try (Socket client = server.accept().socket()) {
        client.getOutputStream().write(getUiAutomation().getRootInActiveWindow().getPackageName().toString().getBytes());
      }
      finish(-1, field("served", "1"));
    } catch (IOException error) {
      throw new IllegalStateException(error);
    }
  }

  private static Bundle field(String key, String value) {
    Bundle fields = new Bundle();
    fields.putString(key, value);
    return fields;
  }
}
