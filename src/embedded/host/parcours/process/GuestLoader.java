package parcours.process;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Stream;
import parcours.support.Reflect;

/** Loads translated code. As on a phone, the platform's classes win over an APK's, and the host's libraries are hidden. */
public class GuestLoader extends URLClassLoader {

  private static final List<String> PLATFORM = List.of(
    "java.",
    "javax.",
    "jdk.",
    "sun.",
    "android.",
    "com.android.",
    "dalvik.",
    "libcore.",
    "org.json.",
    "org.w3c.",
    "org.xml.",
    "org.xmlpull.",
    "parcours.process."
  );

  static {
    registerAsParallelCapable();
  }

  public GuestLoader(String name, Stream<String> jars) {
    super(
      name,
      jars.map(jar -> Reflect.unchecked(() -> new File(jar).toURI().toURL())).toArray(URL[]::new),
      getSystemClassLoader()
    );
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      boolean platformFirst = isPlatform(name);
      try {
        return platformFirst ? getParent().loadClass(name) : findClass(name);
      } catch (ClassNotFoundException missing) {
        if (platformFirst) return findClass(name);
        if (name.startsWith("org.apache.http.")) return getParent().loadClass(name);
        throw missing;
      }
    }
  }

  private static boolean isPlatform(String name) {
    for (String prefix : PLATFORM) if (name.startsWith(prefix)) return true;
    return false;
  }
}
