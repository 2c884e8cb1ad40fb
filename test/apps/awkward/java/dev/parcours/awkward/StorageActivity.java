package dev.parcours.awkward;

import android.content.SharedPreferences;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One counter in each kind of storage, and one that lives only as long as the process. */
public final class StorageActivity extends Screen {
  private static final String FILE = "counter.txt";
  private static int inMemory;
  private SharedPreferences preferences;
  private SQLiteDatabase database;

  @Override
  void build() {
    preferences = getSharedPreferences("counter", MODE_PRIVATE);
    database = openOrCreateDatabase("counter.db", MODE_PRIVATE, null);
    database.execSQL("CREATE TABLE IF NOT EXISTS taps (id INTEGER PRIMARY KEY)");
    button("Incrémenter");
    showCounters();
  }

  @Override
  void tapped(String label) {
    inMemory++;
    preferences.edit().putInt("count", preferences.getInt("count", 0) + 1).commit();
    database.execSQL("INSERT INTO taps DEFAULT VALUES");
    try (FileOutputStream file = openFileOutput(FILE, MODE_APPEND)) {
      file.write('x');
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    showCounters();
  }

  @Override
  protected void onDestroy() {
    database.close();
    super.onDestroy();
  }

  private void showCounters() {
    show("préférences=" + preferences.getInt("count", 0) + " fichier=" + getFileStreamPath(FILE).length()
        + " base=" + DatabaseUtils.queryNumEntries(database, "taps") + " mémoire=" + inMemory);
  }
}
