package dev.parcours.awkward;

import android.app.AlertDialog;
import android.view.MenuItem;
import android.widget.Button;
import android.widget.PopupMenu;

/** A popup menu and a dialog, each in a window of its own. */
public final class WindowsActivity extends Screen implements PopupMenu.OnMenuItemClickListener {
  private Button options;

  @Override
  void build() {
    button("Ouvrir le dialogue");
    options = button("Options");
  }

  @Override
  void tapped(String label) {
    if (label.equals("Options")) {
      PopupMenu menu = new PopupMenu(this, options);
      menu.getMenu().add("Renommer");
      menu.getMenu().add("Partager");
      menu.setOnMenuItemClickListener(this);
      menu.show();
    } else {
      new AlertDialog.Builder(this).setMessage("Tout effacer ?").setPositiveButton("Fermer", null).show();
    }
  }

  @Override
  public boolean onMenuItemClick(MenuItem item) {
    show("Choisi : " + item.getTitle());
    return true;
  }
}
