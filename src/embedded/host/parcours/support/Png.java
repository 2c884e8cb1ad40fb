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
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final int NO_FILTER = 0;
  private static final int SAME_AS_ABOVE = 2;

  public static byte[] encode(byte[] rgba, int width, int height) {
    int stride = width * 4;
    byte[] zeros = new byte[stride];
    ByteArrayOutputStream data = new ByteArrayOutputStream(1 << 18);
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    Reflect.run(() -> {
      try (var out = new DeflaterOutputStream(data, deflater, 1 << 16)) {
        for (int at = 0; at < height * stride; at += stride) {
          boolean repeated = at > 0 && Arrays.equals(rgba, at, at + stride, rgba, at - stride, at);
          out.write(repeated ? SAME_AS_ABOVE : NO_FILTER);
          out.write(repeated ? zeros : rgba, repeated ? 0 : at, stride);
        }
      }
    });
    deflater.end();
    ByteBuffer file = ByteBuffer.allocate(data.size() + 57).put(SIGNATURE);
    chunk(file, "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put((byte) 8).put((byte) 6).array());
    chunk(file, "IDAT", data.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  private static void chunk(ByteBuffer file, String type, byte[] body) {
    int start = file.putInt(body.length).position();
    file.put(type.getBytes(StandardCharsets.US_ASCII)).put(body);
    CRC32 checksum = new CRC32();
    checksum.update(file.array(), start, file.position() - start);
    file.putInt((int) checksum.getValue());
  }
}
