package parcours.process;

import java.util.Map;

public final class Sockets {
  public static void reverse(Map<String, String> ports) {}
}
