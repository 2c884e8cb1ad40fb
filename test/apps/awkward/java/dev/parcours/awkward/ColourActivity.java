package dev.parcours.awkward;

import android.content.Intent;

/** Returns the tapped colour to {@link ResultActivity}. */
public final class ColourActivity extends Screen {
  @Override
  void build() {
    button("Rouge");
    button("Vert");
  }

  @Override
  void tapped(String label) {
    setResult(RESULT_OK, new Intent().putExtra("colour", label));
    finish();
  }
}
