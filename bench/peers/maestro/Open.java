import maestro.android.AndroidDeviceConnection;
import maestro.drivers.AndroidDriver;
import maestro.drivers.LocaleRetryPolicy;
import maestro.utils.NoOpMetrics;

/** Opens Maestro's driver on the one device of the adb server at the given port. Its own discovery would probe others. */
public class Open {
  private static final int DRIVER_PORT_ON_DEVICE = 7001;

  public static void main(String[] args) {
    try {
      var connection = AndroidDeviceConnection.Companion.adbServer(Integer.parseInt(args[0]), DRIVER_PORT_ON_DEVICE);
      var driver = new AndroidDriver(connection, "embedded", true, new NoOpMetrics(), new LocaleRetryPolicy());
      driver.open();
      driver.contentDescriptor(false);
      driver.close();
      System.exit(0);
    } catch (Exception failure) {
      System.out.println(failure);
      System.exit(1);
    }
  }
}
