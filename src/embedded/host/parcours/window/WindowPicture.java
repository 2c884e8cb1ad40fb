package parcours.window;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.HardwareRenderer;
import android.graphics.Paint;
import android.graphics.PixelFormat;
import android.media.Image;
import android.media.ImageReader;
import android.view.ThreadedRenderer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import parcours.support.Reflect;
import parcours.support.Threads;

/** The pixels of a window, made from its display lists on demand. A frozen window keeps its last ones. */
final class WindowPicture {

  /** Counts the frames of all windows. */
  static final AtomicLong FRAMES = new AtomicLong();
  private static final long FROZEN_MILLIS = 3000;

  private final Window window;
  private volatile boolean stale = true;
  private CompletableFuture<Void> rendering = CompletableFuture.completedFuture(null);
  private Bitmap pixels;

  WindowPicture(Window window) {
    this.window = window;
  }

  void invalidate() {
    stale = true;
    FRAMES.incrementAndGet();
  }

  /** Brings the pixels up to the last frame. False if the window is frozen, which is waited for only once. */
  boolean refresh() {
    if (!rendering.isDone()) return false;
    if (stale) rendering = Threads.postUrgently(window.handler, this::render);
    return Threads.await(CompletableFuture.anyOf(rendering, window.removed), FROZEN_MILLIS);
  }

  /** The picture is larger than the window by the room that its shadow needs. */
  synchronized void draw(Canvas screen, int left, int top, Paint paint) {
    if (pixels != null) {
      screen.drawBitmap(pixels, left - window.params.surfaceInsets.left, top - window.params.surfaceInsets.top, paint);
    }
  }

  /** Ten megabytes are too many to leave to the garbage collector, which does not see them. */
  synchronized void release() {
    if (pixels != null) pixels.recycle();
    pixels = null;
    stale = true;
  }

  private void render() {
    ThreadedRenderer renderer = Reflect.get(Reflect.get(window.root, "mAttachInfo"), "mThreadedRenderer");
    int width = renderer == null ? 0 : Reflect.get(renderer, "mSurfaceWidth");
    int height = renderer == null ? 0 : Reflect.get(renderer, "mSurfaceHeight");
    if (width <= 0 || height <= 0 || !window.hasSurface) return;
    stale = false;
    synchronized (HardwareRenderer.class) {
      try (ImageReader reader = ImageReader.newInstance(width, height, PixelFormat.RGBA_8888, 1)) {
        renderer.setSurface(reader.getSurface());
        renderer.setStopped(false);
        renderer.forceDrawNextFrame();
        renderer.createRenderRequest().syncAndDraw();
        Image image = reader.acquireNextImage();
        if (image != null) keep(image);
        renderer.setSurface(null);
      }
    }
  }

  private synchronized void keep(Image image) {
    if (pixels == null || pixels.getWidth() != image.getWidth() || pixels.getHeight() != image.getHeight()) {
      if (pixels != null) pixels.recycle();
      pixels = Bitmap.createBitmap(image.getWidth(), image.getHeight(), Bitmap.Config.ARGB_8888);
      pixels.setDensity(Bitmap.DENSITY_NONE);
    }
    pixels.copyPixelsFromBuffer(image.getPlanes()[0].getBuffer());
  }
}
