package parcours.process;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import parcours.process.AppCalls.Of;

/** Like {@link AppCalls}, for the places where Android's {@code java.*} library answers otherwise than the JDK's. */
public final class LibraryCalls {

  // Android's patterns are always Unicode: "é" is a word character, and a no-break space is a space.

  @Of(Pattern.class)
  public static Pattern compile(String regex) {
    return compile(regex, 0);
  }

  @Of(Pattern.class)
  public static Pattern compile(String regex, int flags) {
    return Pattern.compile(regex, flags | Pattern.UNICODE_CHARACTER_CLASS);
  }

  @Of(Pattern.class)
  public static boolean matches(String regex, CharSequence text) {
    return compile(regex).matcher(text).matches();
  }

  @Of(String.class)
  public static boolean matches(String text, String regex) {
    return compile(regex).matcher(text).matches();
  }

  @Of(String.class)
  public static String replaceAll(String text, String regex, String replacement) {
    return compile(regex).matcher(text).replaceAll(replacement);
  }

  @Of(String.class)
  public static String replaceFirst(String text, String regex, String replacement) {
    return compile(regex).matcher(text).replaceFirst(replacement);
  }

  @Of(String.class)
  public static String[] split(String text, String regex) {
    return split(text, regex, 0);
  }

  @Of(String.class)
  public static String[] split(String text, String regex, int limit) {
    return compile(regex).split(text, limit);
  }

  /** Two names for one padding. */
  @Of(Cipher.class)
  public static Cipher getInstance(String transformation) throws GeneralSecurityException {
    return Cipher.getInstance(transformation.replaceAll("(?i)PKCS7Padding", "PKCS5Padding"));
  }

  // Android 15 has these methods of Java 21, and Kotlin code compiled for it calls them.

  @Of(List.class)
  public static Object getFirst(List<?> list) {
    return filled(list).get(0);
  }

  @Of(List.class)
  public static Object getLast(List<?> list) {
    return filled(list).get(list.size() - 1);
  }

  @Of(List.class)
  public static Object removeFirst(List<?> list) {
    return filled(list).remove(0);
  }

  @Of(List.class)
  public static Object removeLast(List<?> list) {
    return filled(list).remove(list.size() - 1);
  }

  private static List<?> filled(List<?> list) {
    if (list.isEmpty()) throw new NoSuchElementException();
    return list;
  }
}
