package parcours.image;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parcours.support.Reflect;

/** Android's own graphics, text, SQLite and input code, as built for desktops. Only what every desktop has is used. */
public final class NativeLibrary {

  private static final List<String> CORE = prefixed(
    "android.",
    "animation.PropertyValuesHolder database.CursorWindow database.sqlite.SQLiteConnection",
    "database.sqlite.SQLiteRawStatement media.ImageReader os.SystemProperties text.AndroidCharacter text.Hyphenator",
    "media.PublicFormatUtils view.KeyEvent view.MotionEvent view.Surface view.VelocityTracker"
  );
  private static final List<String> SUPPORT = List.of(
    "com.android.internal.util.VirtualRefBasePtr",
    "libcore.util.NativeAllocationRegistry"
  );
  private static final List<String> GRAPHICS = prefixed(
    "android.graphics.",
    "Bitmap BitmapFactory BitmapRegionDecoder ByteBufferStreamAdaptor Camera Canvas CanvasProperty",
    "Color ColorFilter ColorSpace CreateJavaOutputStreamAdaptor DrawFilter FontFamily Gainmap Graphics HardwareRenderer",
    "HardwareRendererObserver ImageDecoder Interpolator MaskFilter Matrix NinePatch Paint Path PathEffect PathIterator",
    "PathMeasure Picture RecordingCanvas Region RenderEffect RenderNode Shader Typeface YuvImage",
    "animation.NativeInterpolatorFactory animation.RenderNodeAnimator drawable.AnimatedVectorDrawable",
    "drawable.AnimatedImageDrawable drawable.VectorDrawable fonts.Font fonts.FontFamily text.GraphemeBreak",
    "text.LineBreaker text.MeasuredText text.TextRunShaper"
  );
  private static final String PATH_PARSER = "android.util.PathParser";
  private static final Set<String> GRAPHICS_LEFT_OUT = Set.copyOf(
    prefixed(
      "android.graphics.",
      "BLASTBufferQueue GraphicBuffer GraphicsStatsService HardwareBufferRenderer Mesh",
      "MeshSpecification Movie SurfaceTexture TextureLayer"
    )
  );

  /** The library initialises these classes while it loads, before the methods that they call are bound. */
  static final List<String> INITIALISED_LATE = prefixed(
    "android.",
    "graphics.FontFamily graphics.Path graphics.PathIterator graphics.Typeface",
    "graphics.text.MeasuredText$Builder media.ImageReader"
  );
  static final String LATE_INITIALISER = "initialiseLate";

  static boolean implementsClass(String name) {
    String outer = name.replaceFirst("\\$.*", "");
    if (outer.startsWith("android.graphics.")) return !GRAPHICS_LEFT_OUT.contains(outer) && !outer.contains(".pdf.");
    return CORE.contains(outer) || SUPPORT.contains(outer) || outer.equals(PATH_PARSER);
  }

  static String file() {
    String system = System.getProperty("os.name").toLowerCase();
    String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    if (system.startsWith("windows")) return "native/windows/" + processor + "/libandroid_runtime.dll";
    return (
      "native/" +
      (system.startsWith("mac") ? "mac/" : "linux/") +
      processor +
      "/" +
      System.mapLibraryName("android_runtime")
    );
  }

  public static void load() {
    if (!Files.exists(SystemFiles.path(file()))) {
      throw new IllegalStateException("Android is not built for this computer: no " + file());
    }
    System.setProperty("use_base_native_hostruntime", "true");
    System.setProperty("core_native_classes", String.join(",", CORE) + "," + String.join(",", SUPPORT));
    System.setProperty("graphics_native_classes", String.join(",", GRAPHICS) + "," + PATH_PARSER);
    System.setProperty("icu.data.path", SystemFiles.path("icu/icudt75l.dat").toString());
    System.setProperty("icu.locale.default", "en-US");
    System.load(SystemFiles.path(file()).toString());
  }

  /** Call it once the system properties are set, since these classes read them. */
  public static void finishLoading() {
    for (String name : INITIALISED_LATE) Reflect.call(Reflect.type(name), LATE_INITIALISER);
  }

  private static List<String> prefixed(String prefix, String... lines) {
    List<String> names = new ArrayList<>();
    for (String name : String.join(" ", lines).split(" ")) names.add(prefix + name);
    return names;
  }
}
