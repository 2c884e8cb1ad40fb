import java.io.File;
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Usage: Compare ORIGINAL_CLASS_PATH TRANSLATED.jar CLASS_PATTERN TRIALS SEED. Calls each method of the matching
 * classes in both versions, on the same arguments, and prints each difference in what it returns, throws or changes.
 */
public final class Compare {
  private static final int FUEL = 20_000;
  /** These depend on more than their arguments, print, or spend hours in the JDK, where no fuel is counted. */
  private static final Pattern LEFT_OUT = Pattern.compile("(?i)random|shuffle|FastMath\\.main|Precision\\.round");

  private static Pattern compared;
  private static int methods;
  private static int returns;

  public static void main(String[] args) throws Exception {
    String[] originals = args[0].split(File.pathSeparator);
    ClassLoader original = new Fuel(Jars.urls(originals));
    ClassLoader translated = new Fuel(Jars.urls(args[1]));
    compared = Pattern.compile(args[2]);
    List<String> names = new ArrayList<>();
    for (String jar : originals) names.addAll(Jars.classesOf(jar).stream().filter(Compare::isCompared).toList());
    // Before any fuel is counted, since an initialiser that ran out would spoil its class for good.
    for (String name : names) for (ClassLoader loader : List.of(original, translated)) Class.forName(name, true, loader);
    for (String name : names) {
      compare(original.loadClass(name), translated.loadClass(name), Integer.parseInt(args[3]), Long.parseLong(args[4]));
    }
    System.out.println("methods " + methods);
    System.out.println("returns " + returns);
  }

  static boolean isCompared(String className) {
    return compared.matcher(className).matches() && !LEFT_OUT.matcher(className).find();
  }

  private static void compare(Class<?> original, Class<?> translated, int trials, long seed) {
    // R8 changes them.
    if (Boolean.getBoolean("declarations")) agree(original.getName(), Outcomes.declaration(original), Outcomes.declaration(translated));
    Map<String, Method> twins = methodsOf(translated);
    methodsOf(original).forEach((signature, method) -> {
      methods++;
      for (int trial = 0; trial < trials; trial++) {
        long inputs = Objects.hash(signature, trial, seed);
        String expected = call(method, inputs, FUEL);
        if (expected == null) continue;
        if (expected.startsWith("returns")) returns++;
        String actual = twins.containsKey(signature) ? call(twins.get(signature), inputs, 10 * FUEL) : "no such method";
        if (!agree(signature, expected, actual)) break;
      }
    });
  }

  private static Map<String, Method> methodsOf(Class<?> type) {
    Map<String, Method> found = new TreeMap<>();
    for (Method method : type.getDeclaredMethods()) {
      String name = type.getName() + "." + method.getName();
      if (method.isSynthetic() || Modifier.isAbstract(method.getModifiers()) || LEFT_OUT.matcher(name).find()) continue;
      found.put(name + Arrays.toString(method.getParameterTypes()) + method.getReturnType(), method);
    }
    return found;
  }

  /** Null when the call could not be made, or did not end. */
  private static String call(Method method, long seed, int fuel) {
    Fuel.left = fuel;
    String outcome;
    try {
      Inputs inputs = new Inputs(seed, method.getReturnType().isPrimitive());
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      Object receiver = isStatic ? null : inputs.of(method.getDeclaringClass(), 2);
      if (!isStatic && receiver == null) return null;
      Object[] arguments = inputs.of(method.getParameterTypes(), 2);
      method.setAccessible(true);
      try {
        outcome = "returns " + Outcomes.describe(method.invoke(receiver, arguments), 4);
      } catch (InvocationTargetException e) {
        outcome = "throws " + Outcomes.describe(e.getCause(), 0);
      }
      outcome += " leaving " + Outcomes.describe(arguments, 4) + " on " + Outcomes.describe(receiver, 3);
    } catch (Throwable e) {
      outcome = "fails with " + Outcomes.describe(e, 0);
    }
    boolean ended = Fuel.left >= 0 && !outcome.contains("StackOverflowError");
    Fuel.left = Long.MAX_VALUE;
    return ended ? outcome : null;
  }

  private static boolean agree(String what, String expected, String actual) {
    if (expected.equals(actual)) return true;
    int at = actual == null ? 0 : Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - 80);
    System.out.println("differs " + what + ": " + excerpt(expected, at) + " <> " + (actual == null ? "endless" : excerpt(actual, at)));
    return false;
  }

  private static String excerpt(String text, int from) {
    return text.substring(from, Math.min(text.length(), from + 200)).replace('\n', ' ');
  }
}
