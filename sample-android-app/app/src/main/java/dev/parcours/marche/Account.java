package dev.parcours.marche;

import android.content.Context;
import android.content.SharedPreferences;

/** Who is signed in. The demonstration has one customer. */
final class Account {
  private static final String FIRST_NAME = "first_name";

  private final Context context;
  private final SharedPreferences session;

  Account(Context context) {
    this.context = context;
    session = context.getSharedPreferences("account", Context.MODE_PRIVATE);
  }

  boolean signIn(String user, String password) {
    boolean rightPassword = password.equals("tomate-cerise") || Bug.WRONG_PASSWORD_ACCEPTED.isSeeded(context);
    if (!user.trim().equalsIgnoreCase("marie.durand") || !rightPassword) return false;
    session.edit().putString(FIRST_NAME, "Marie").apply();
    return true;
  }

  void signOut() {
    session.edit().clear().apply();
  }

  boolean isSignedIn() {
    return session.contains(FIRST_NAME);
  }

  String firstName() {
    return Bug.NAMELESS_GREETING.isSeeded(context) ? "" : session.getString(FIRST_NAME, "");
  }
}
