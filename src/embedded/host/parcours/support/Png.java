package parcours.support;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A PNG writer for screenshots. Android's tries every filter on every row, and takes several times as long. */
public final class Png {

  private static final byte[] SIGNATURE = { (byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n' };
  private static final byte TRUE_COLOUR = 2;
  private static final byte FILTER_UP = 2;

  /** The colours' alpha is dropped. */
  public static byte[] encode(int[] colours, int width, int height) {
    byte[] row = new byte[1 + width * 3];
    byte[] sameAsAbove = new byte[row.length];
    sameAsAbove[0] = FILTER_UP;
    ByteArrayOutputStream data = new ByteArrayOutputStream(1 << 18);
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    Reflect.run(() -> {
      try (var out = new DeflaterOutputStream(data, deflater, 1 << 16)) {
        for (int at = 0; at < height * width; at += width) {
          boolean repeated = at > 0 && Arrays.equals(colours, at, at + width, colours, at - width, at);
          out.write(repeated ? sameAsAbove : fill(row, colours, at));
        }
      }
    });
    deflater.end();
    ByteBuffer file = ByteBuffer.allocate(data.size() + 57).put(SIGNATURE);
    chunk(file, "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put((byte) 8).put(TRUE_COLOUR).array());
    chunk(file, "IDAT", data.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  private static byte[] fill(byte[] row, int[] colours, int from) {
    for (int i = 1; i < row.length; i += 3) {
      int colour = colours[from++];
      row[i] = (byte) (colour >> 16);
      row[i + 1] = (byte) (colour >> 8);
      row[i + 2] = (byte) colour;
    }
    return row;
  }

  private static void chunk(ByteBuffer file, String type, byte[] body) {
    int start = file.putInt(body.length).position();
    file.put(type.getBytes(StandardCharsets.US_ASCII)).put(body);
    CRC32 checksum = new CRC32();
    checksum.update(file.array(), start, file.position() - start);
    file.putInt((int) checksum.getValue());
  }
}
