package parcours.translator;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** Who extends whom, among the classes of the JDK, of Android and of the app. */
final class Hierarchy {
  static final String OBJECT = "java/lang/Object";

  record Header(int access, String parent) {}

  private final ZipFile framework;
  private final Map<String, Header> app;
  private final Map<String, Optional<Header>> platform = new ConcurrentHashMap<>();

  Hierarchy(ZipFile framework, Map<String, Header> app) {
    this.framework = framework;
    this.app = app;
  }

  /** APKs hold stubs of platform classes, which a phone never loads. */
  boolean isShadowed(String name) {
    return (name.startsWith("android/") || name.startsWith("java/")) && inPlatform(name).isPresent();
  }

  boolean isInterface(String name) {
    return find(name).filter(header -> (header.access & ACC_INTERFACE) != 0).isPresent();
  }

  String commonAncestor(String one, String other) {
    List<String> shared = lineage(one);
    shared.retainAll(lineage(other));
    return shared.isEmpty() ? OBJECT : shared.get(0);
  }

  private List<String> lineage(String name) {
    List<String> names = new ArrayList<>();
    for (String at = name; at != null && !names.contains(at); at = find(at).map(Header::parent).orElse(null)) names.add(at);
    return names;
  }

  private Optional<Header> find(String name) {
    return app.containsKey(name) && !isShadowed(name) ? Optional.of(app.get(name)) : inPlatform(name);
  }

  private Optional<Header> inPlatform(String name) {
    return platform.computeIfAbsent(name, unused -> {
      try (InputStream bytes = open(name + ".class")) {
        if (bytes == null) return Optional.empty();
        ClassReader reader = new ClassReader(bytes);
        return Optional.of(new Header(reader.getAccess(), reader.getSuperName()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    });
  }

  private InputStream open(String file) throws IOException {
    InputStream inJdk = ClassLoader.getPlatformClassLoader().getResourceAsStream(file);
    ZipEntry entry = framework.getEntry(file);
    return inJdk != null || entry == null ? inJdk : framework.getInputStream(entry);
  }
}
