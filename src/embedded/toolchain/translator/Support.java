package parcours.translator;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** What translated code calls. A copy goes in every translated jar. */
public final class Support {
  private Support() {}

  /** Also tells the host through a property, since the app may catch the error and carry on. */
  public static Error untranslated(String what) {
    String message = "parcours: untranslated " + what;
    System.setProperty("parcours.untranslated", message);
    return new InternalError(message);
  }

  /** Dex's fill-array-data, which writes nothing to an array that is too short. */
  public static void fill(Object array, String bytes, int width) {
    int count = bytes.length() / width;
    if (count > Array.getLength(array)) throw new ArrayIndexOutOfBoundsException(count - 1);
    ByteBuffer data = ByteBuffer.wrap(bytes.getBytes(StandardCharsets.ISO_8859_1));
    if (array instanceof byte[] to) data.get(to, 0, count);
    else if (array instanceof char[] to) data.asCharBuffer().get(to, 0, count);
    else if (array instanceof short[] to) data.asShortBuffer().get(to, 0, count);
    else if (array instanceof int[] to) data.asIntBuffer().get(to, 0, count);
    else if (array instanceof long[] to) data.asLongBuffer().get(to, 0, count);
    else if (array instanceof float[] to) data.asFloatBuffer().get(to, 0, count);
    else if (array instanceof double[] to) data.asDoubleBuffer().get(to, 0, count);
    else for (int i = 0; i < count; i++) ((boolean[]) array)[i] = data.get() != 0;
  }
}
