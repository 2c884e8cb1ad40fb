package parcours.translator;

import java.util.List;
import org.jf.dexlib2.iface.reference.MethodReference;

/** Dex names every type by its descriptor, and so does the translator until it writes a class file. */
final class Names {
  static final String OBJECT = "Ljava/lang/Object;";
  static final String STRING = "Ljava/lang/String;";
  static final String THROWABLE = "Ljava/lang/Throwable;";
  static final String CONSTRUCTOR = "<init>";

  private Names() {}

  static String internal(String descriptor) {
    return descriptor.charAt(0) == 'L' ? descriptor.substring(1, descriptor.length() - 1) : descriptor;
  }

  static String[] internal(List<String> descriptors) {
    return descriptors.stream().map(Names::internal).toArray(String[]::new);
  }

  static String descriptor(MethodReference method) {
    return descriptor(method.getParameterTypes(), method.getReturnType());
  }

  static String descriptor(List<? extends CharSequence> parameters, String result) {
    return "(" + String.join("", parameters) + ")" + result;
  }
}
