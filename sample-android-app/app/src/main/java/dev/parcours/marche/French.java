package dev.parcours.marche;

import java.text.Normalizer;
import java.util.Locale;

/** The app is in French whatever the device's language, so its numbers and plurals do not follow the locale. */
final class French {
  private French() {}

  static String price(int cents) {
    return String.format(Locale.ROOT, "%d,%02d\u00a0€", cents / 100, cents % 100);
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number > 1 ? "s" : "");
  }

  static String withoutAccents(String lowerCase) {
    return Normalizer.normalize(lowerCase.replace("œ", "oe"), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }
}
