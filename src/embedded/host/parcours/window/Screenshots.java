package parcours.window;

import static android.view.WindowManager.LayoutParams.FLAG_DIM_BEHIND;
import static android.view.WindowManager.LayoutParams.FLAG_SECURE;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import android.view.WindowInsets;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import parcours.support.Png;
import parcours.support.Threads;
import parcours.system.Device;

/** Lays the windows' pictures over one another. */
public final class Screenshots {
  public record Image(int width, int height, byte[] bytes) {}

  private record Layer(Window window, Rect frame, float dim, float alpha, boolean secure) {}

  private record Scene(Rect bounds, List<Layer> bottomUp, int bars, long frames) {}

  /** After this, a window is taken to be frozen and its last picture is used. */
  private static final long RENDER_MILLIS = 3000;

  private static Bitmap screen;
  private static Scene composed;
  private static int[] colours;
  private static byte[] png;

  public static synchronized Image take(boolean asPng) {
    compose();
    if (asPng && png == null) png = Png.encode(colours, screen.getWidth(), screen.getHeight());
    return new Image(screen.getWidth(), screen.getHeight(), asPng ? png : rgba());
  }

  public static synchronized Bitmap bitmap() {
    compose();
    return screen.copy(Bitmap.Config.ARGB_8888, false);
  }

  private static byte[] rgba() {
    ByteBuffer bytes = ByteBuffer.allocate(colours.length * 4);
    for (int colour : colours) bytes.putInt(Integer.rotateLeft(colour, 8));
    return bytes.array();
  }

  private static void compose() {
    Windows.awaitFocus(500);
    Scene scene = Device.locked(Screenshots::scene);
    if (scene.equals(composed)) return;
    var pictures = scene.bottomUp.stream().map(layer -> layer.window.picture.refresh()).toArray(CompletableFuture[]::new);
    composed = Threads.await(CompletableFuture.allOf(pictures), RENDER_MILLIS) ? scene : null;
    if (screen == null || screen.getWidth() != scene.bounds.width() || screen.getHeight() != scene.bounds.height()) {
      screen = Bitmap.createBitmap(scene.bounds.width(), scene.bounds.height(), Bitmap.Config.ARGB_8888);
      screen.setHasAlpha(false);
      colours = new int[screen.getWidth() * screen.getHeight()];
    }
    screen.eraseColor(Color.BLACK);
    if (scene.bottomUp.stream().noneMatch(Layer::secure)) draw(scene, new Canvas(screen));
    screen.getPixels(colours, 0, screen.getWidth(), 0, 0, screen.getWidth(), screen.getHeight());
    png = null;
  }

  private static Scene scene() {
    List<Layer> layers = new ArrayList<>();
    for (Window window : Windows.shown()) {
      float dim = window.has(FLAG_DIM_BEHIND) ? window.params.dimAmount : 0;
      layers.add(0, new Layer(window, new Rect(window.frame), dim, window.params.alpha, window.has(FLAG_SECURE)));
    }
    return new Scene(Display.bounds(), layers, Windows.shownBars(), WindowPicture.FRAMES.get());
  }

  private static void draw(Scene scene, Canvas canvas) {
    Paint paint = new Paint();
    for (Layer layer : scene.bottomUp) {
      if (layer.dim > 0) canvas.drawARGB((int) (layer.dim * 255), 0, 0, 0);
      paint.setAlpha((int) (layer.alpha * 255));
      layer.window.picture.draw(canvas, layer.frame.left, layer.frame.top, paint);
    }
    if ((scene.bars & WindowInsets.Type.navigationBars()) == 0) return;
    Rect bar = Display.navigationBar();
    paint.setColor(Color.luminance(screen.getPixel(bar.centerX(), bar.centerY())) > 0.4 ? Color.DKGRAY : Color.WHITE);
    paint.setStrokeWidth(Display.pixels(4));
    paint.setStrokeCap(Paint.Cap.ROUND);
    canvas.drawLine(bar.centerX() - Display.pixels(52), bar.centerY(), bar.centerX() + Display.pixels(52), bar.centerY(), paint);
  }
}
