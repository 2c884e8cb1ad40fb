import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URLClassLoader;

/** Usage: Call JAR CLASS NAME:DESCRIPTOR… Prints what each static method returns or throws. */
public final class Call {
  public static void main(String[] args) throws Exception {
    ClassLoader loader = new URLClassLoader(Jars.urls(args[0]), ClassLoader.getPlatformClassLoader());
    for (int i = 2; i < args.length; i++) {
      String[] method = args[i].split(":");
      MethodType type = MethodType.fromMethodDescriptorString(method[1], loader);
      try {
        System.out.println(MethodHandles.publicLookup().findStatic(loader.loadClass(args[1]), method[0], type).invoke());
      } catch (Throwable e) {
        System.out.println(e);
      }
    }
    System.out.println(System.getProperty("parcours.untranslated"));
  }
}
