import java.lang.reflect.*;
import java.util.*;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values as text that does not depend on which loader their classes come from. */
final class Outcomes {
  private static final int MOST_ITEMS = 40;
  private static final String ANONYMOUS = ".*\\$\\d+";

  static String describe(Object value, int depth) {
    if (value == null) return "null";
    Class<?> type = value.getClass();
    // The dexer turns lambdas into classes with other names.
    if (type.isSynthetic() || Proxy.isProxyClass(type)) return "function";
    if (value instanceof Throwable) return type.getName();
    if (value instanceof String || value instanceof StringBuilder || value instanceof Enum) {
      return value.toString().replaceAll("[\\w.$]+(Lambda|Proxy)[\\w$/]*", "function");
    }
    if (value instanceof Number || value instanceof Boolean || value instanceof Character) return type.getSimpleName() + value;
    if (depth == 0) return type.getName();
    if (type.isArray()) return items(IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator(), depth);
    if (value instanceof Map<?, ?> map) return items(map.entrySet().iterator(), depth);
    if (value instanceof Map.Entry<?, ?> entry) return items(Arrays.asList(entry.getKey(), entry.getValue()).iterator(), depth);
    if (value instanceof Iterable<?> iterable) return items(iterable.iterator(), depth);
    if (value instanceof Iterator<?> iterator) return items(iterator, depth);
    return type.getName() + items(fields(value).iterator(), depth);
  }

  private static String items(Iterator<?> items, int depth) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < MOST_ITEMS && items.hasNext(); i++) text.add(describe(items.next(), depth - 1));
    return text.toString();
  }

  private static Stream<Object> fields(Object value) {
    return Stream.<Class<?>>iterate(value.getClass(), type -> type.getClassLoader() instanceof Fuel, Class::getSuperclass)
        .flatMap(type -> Stream.of(type.getDeclaredFields()).sorted(Comparator.comparing(Field::getName)))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .map(field -> read(field, value));
  }

  static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** What reflection tells of a class. Libraries such as Gson and Retrofit live on it. */
  static String declaration(Class<?> type) {
    Set<String> facts = new TreeSet<>(List.of(
        type.toGenericString() + " extends " + type.getGenericSuperclass() + Arrays.toString(type.getGenericInterfaces()),
        type.getSimpleName() + annotations(type)));
    // Compilers describe their anonymous classes in ways that the JVM's own reflection refuses, or takes for members.
    if (!type.getName().matches(ANONYMOUS)) facts.add("in " + type.getEnclosingClass() + " of " + type.getDeclaringClass());
    for (Class<?> member : type.getDeclaredClasses()) if (!member.getName().matches(ANONYMOUS)) facts.add(member.getName());
    for (Field field : type.getDeclaredFields()) {
      if (!field.isSynthetic()) facts.add(field.toGenericString() + annotations(field));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.isSynthetic() || method.getName().contains("$")) continue;
      facts.add(method.toGenericString().replaceAll("synchronized |strictfp ", "") + annotations(method)
          + Stream.of(method.getParameters()).map(Outcomes::annotations).toList() + describe(method.getDefaultValue(), 2));
    }
    return String.join("\n", facts);
  }

  /** Dex sorts annotations and their elements. */
  private static String annotations(AnnotatedElement element) {
    return Stream.of(element.getDeclaredAnnotations())
        .flatMap(annotation -> Stream.of(annotation.toString().split("[(),] ?")))
        .sorted().toList().toString();
  }
}
