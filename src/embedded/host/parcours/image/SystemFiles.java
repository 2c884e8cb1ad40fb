package parcours.image;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** What a phone keeps under /system: the native library, fonts, Unicode data and the framework's resources. */
public final class SystemFiles {

  public static final String RESOURCES = "framework-res.apk";

  public static Path path(String name) {
    return Path.of(System.getProperty("parcours.system"), name);
  }

  /** Usage: SystemFiles FRAMEWORK.jar FONTS.jar. Fills the folder that {@link #path} reads. */
  public static void main(String[] arguments) throws IOException {
    try (ZipFile framework = new ZipFile(arguments[0]); ZipFile fonts = new ZipFile(arguments[1])) {
      extract(
        framework,
        name -> name.equals(NativeLibrary.file()) || name.matches("(icu|hyphen-data|usr)/.*|build.prop")
      );
      extract(fonts, "fonts/fonts.xml"::equals);
      String listed = Files.readString(path("fonts/fonts.xml"));
      extract(
        fonts,
        name -> name.matches("fonts/.+\\.(tt[fc]|otf)") && listed.contains(name.substring("fonts/".length()))
      );
      // Indexing the whole framework jar for its resources would slow every start.
      try (
        ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path(RESOURCES))))
      ) {
        for (ZipEntry entry : Collections.list(framework.entries())) {
          if (!entry.getName().matches("(res|assets)/.+|resources.arsc|AndroidManifest.xml")) continue;
          ZipEntry copy = new ZipEntry(entry);
          copy.setMethod(ZipEntry.STORED);
          copy.setCompressedSize(entry.getSize());
          out.putNextEntry(copy);
          framework.getInputStream(entry).transferTo(out);
        }
      }
    }
  }

  private static void extract(ZipFile zip, Predicate<String> wanted) throws IOException {
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.isDirectory() || !wanted.test(entry.getName())) continue;
      Files.createDirectories(path(entry.getName()).getParent());
      try (InputStream in = zip.getInputStream(entry)) {
        Files.copy(in, path(entry.getName()));
      }
    }
  }
}
