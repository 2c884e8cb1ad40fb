import java.lang.invoke.MethodHandles;
import java.net.URLClassLoader;

/** Usage: Verify JAR LIBRARY… Has the JVM verify every class of a jar, without running any, and prints each refusal. */
public final class Verify {
  public static void main(String[] args) throws Exception {
    ClassLoader loader = new URLClassLoader(Jars.urls(args), ClassLoader.getPlatformClassLoader());
    int verified = 0;
    for (String name : Jars.classesOf(args[0])) {
      Class<?> type = null;
      try {
        type = Class.forName(name, false, loader);
        link(type);
        verified++;
      } catch (LinkageError e) {
        // A phone could not load a class whose supertype is missing either.
        if (type != null || !(e instanceof NoClassDefFoundError)) System.out.println("refused " + name + ": " + e);
      }
    }
    System.out.println("verified " + verified);
  }

  /** Looking up a member links its class. Reflection would also load the types of every other member. */
  private static void link(Class<?> type) throws IllegalAccessException {
    try {
      MethodHandles.privateLookupIn(type, MethodHandles.lookup()).findStaticGetter(type, "no such field", int.class);
    } catch (NoSuchFieldException expected) {
      // It is linked by now.
    } catch (IllegalAccessException e) {
      if (e.getCause() instanceof LinkageError refusal) throw refusal;
      throw e;
    }
  }
}
