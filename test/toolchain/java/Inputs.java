import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.Stream;

/** Seeded arguments. The same seed gives equal values for the original classes and for the translated ones. */
final class Inputs {
  private static final long[] EDGES = {
    0, -1, 31, 32, 63, 64, 127, -128, 255, 65_535, -32_768, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE
  };
  private static final double[] REAL_EDGES = {
    0, -0.0, 1, -1, 0.5, Double.NaN, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, 1e19, -3e9
  };
  private static final String[] WORDS = {
    "", " ", "a", "ab", "Éloïse", "cœur", "🎂", "\0", "\n", ",", "-", "0", "42", "-7.5e3", "0x1F", "true", "Knight", "Schmidt", "PT2H", "SGk="
  };

  private final Random random;
  /** Large numbers make slow calls where they are sizes, so they only go to methods that return a primitive. */
  private final boolean large;
  private final Class<?> element;

  Inputs(long seed, boolean large) {
    random = new Random(new SplittableRandom(seed).nextLong());
    this.large = large;
    element = pick(Integer.class, Integer.class, String.class, Double.class, Boolean.class);
  }

  Object[] of(Class<?>[] types, int depth) {
    return Arrays.stream(types).map(type -> of(type, depth)).toArray();
  }

  Object of(Class<?> declared, int depth) {
    Class<?> type = MethodType.methodType(declared).wrap().returnType();
    if (!declared.isPrimitive() && random.nextInt(40) == 0) return null;
    if (type == Boolean.class) return random.nextBoolean();
    if (type == Byte.class) return (byte) (random.nextBoolean() ? whole() : random.nextInt());
    if (type == Short.class) return (short) whole();
    if (type == Character.class) return (text() + "z").charAt(0);
    if (type == Integer.class || type == Number.class) return (int) whole();
    if (type == Long.class) return whole();
    if (type == Float.class) return (float) real();
    if (type == Double.class) return real();
    if (type == String.class || type == CharSequence.class) return text();
    if (type == Object.class || type == Comparable.class) return of(element, depth);
    if (type == StringBuilder.class || type == Appendable.class) return new StringBuilder(text());
    if (type == BigInteger.class) return BigInteger.valueOf(random.nextInt(2000) - 500);
    if (type == BigDecimal.class) return BigDecimal.valueOf(random.nextInt(), 3);
    if (type == Locale.class) return Locale.FRANCE;
    if (type == Charset.class) return pick(StandardCharsets.UTF_8, StandardCharsets.UTF_16BE);
    if (type.isEnum()) return type.getEnumConstants().length == 0 ? null : pick(type.getEnumConstants());
    if (type.isArray()) return array(type.getComponentType(), depth);
    if (type.isAssignableFrom(ArrayList.class)) return list(depth);
    if (type == Set.class) return new LinkedHashSet<>(list(depth));
    if (type == Iterator.class) return list(depth).iterator();
    if (type == Map.class) return map(depth);
    if (depth == 0) return null;
    return type.isInterface() ? proxy(type, depth - 1) : instance(type, depth - 1);
  }

  private long whole() {
    int sort = large ? random.nextInt(5) : 4;
    if (sort == 0) return EDGES[random.nextInt(EDGES.length)];
    return sort == 1 ? random.nextLong() : random.nextInt(10) - 2;
  }

  private double real() {
    if (random.nextInt(3) == 0) return REAL_EDGES[random.nextInt(REAL_EDGES.length)];
    return (random.nextDouble() - 0.4) * pick(1, 10, 1000);
  }

  private String text() {
    return String.join("", Stream.generate(() -> pick(WORDS)).limit(pick(1, 1, 2, 5)).toList());
  }

  private Object array(Class<?> component, int depth) {
    Object array = Array.newInstance(component, pick(0, 1, 3, 5, 8, 21));
    for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, of(component, Math.min(depth, 1)));
    return array;
  }

  private List<Object> list(int depth) {
    return new ArrayList<>(Stream.generate(() -> of(element, depth)).limit(random.nextInt(7)).toList());
  }

  private Map<Object, Object> map(int depth) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Object key : list(depth)) map.put(key, of(element, depth));
    return map;
  }

  /** Each answer is drawn in turn, so a call made out of order or once too often changes the rest. */
  private Object proxy(Class<?> type, int depth) {
    if (type.isSealed()) return null;
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
      Fuel.burn();
      return method.getReturnType() == void.class ? null : of(method.getReturnType(), depth);
    });
  }

  /** Only the library's own classes are built: the JDK's could open files or sockets. */
  Object instance(Class<?> type, int depth) {
    Constructor<?>[] constructors = Stream.of(type.getDeclaredConstructors())
        .filter(constructor -> !constructor.isSynthetic() && !Modifier.isPrivate(constructor.getModifiers()))
        .sorted(Comparator.comparing(constructor -> Arrays.toString(constructor.getParameterTypes())))
        .toArray(Constructor<?>[]::new);
    if (!Compare.isCompared(type.getName()) || constructors.length == 0) return null;
    Constructor<?> constructor = pick(constructors);
    constructor.setAccessible(true);
    try {
      return constructor.newInstance(of(constructor.getParameterTypes(), depth));
    } catch (ReflectiveOperationException refused) {
      return null;
    }
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
