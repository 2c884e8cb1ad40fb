package dev.parcours.marche;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.view.MenuItem;
import android.view.View;
import android.widget.PopupMenu;
import android.widget.TextView;

/** What the screens share: the back button, the cart icon and the menu, wherever a layout has them. */
public abstract class Screen extends Activity implements View.OnClickListener, PopupMenu.OnMenuItemClickListener {
  Cart cart;
  Account account;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    cart = new Cart(this);
    account = new Account(this);
  }

  /** Shows a layout, and sends taps on `buttons` to {@link #onTap}. */
  void show(int layout, int... buttons) {
    setContentView(layout);
    for (int id : buttons) findViewById(id).setOnClickListener(this);
    for (int id : new int[] {R.id.back, R.id.cart_icon, R.id.more}) {
      View shared = findViewById(id);
      if (shared != null) shared.setOnClickListener(this);
    }
  }

  void onTap(int id) {}

  @Override
  protected void onResume() {
    super.onResume();
    refreshBadge();
  }

  @Override
  public void onClick(View view) {
    int id = view.getId();
    if (id == R.id.back) {
      finish();
    } else if (id == R.id.cart_icon) {
      if (!Bug.DEAD_CART_ICON.isSeeded(this)) open(CartActivity.class);
    } else if (id == R.id.more) {
      PopupMenu menu = new PopupMenu(this, view);
      menu.inflate(R.menu.more);
      menu.getMenu().findItem(R.id.sign_out).setVisible(account.isSignedIn());
      menu.setOnMenuItemClickListener(this);
      menu.show();
    } else {
      onTap(id);
    }
  }

  @Override
  public boolean onMenuItemClick(MenuItem item) {
    if (item.getItemId() == R.id.open_cart) {
      open(CartActivity.class);
    } else {
      account.signOut();
      startOver(new Intent(this, WelcomeActivity.class));
    }
    return true;
  }

  void refreshBadge() {
    if (findViewById(R.id.badge) == null) return;
    setText(R.id.badge, String.valueOf(cart.count()));
    setVisible(R.id.badge, cart.count() > 0);
  }

  void open(Class<? extends Screen> screen) {
    startActivity(new Intent(this, screen));
  }

  /** Opens a screen from which Back does not return to the earlier ones. */
  void startOver(Intent screen) {
    startActivity(screen.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TASK));
  }

  String textOf(int id) {
    return this.<TextView>findViewById(id).getText().toString();
  }

  void setText(int id, String text) {
    this.<TextView>findViewById(id).setText(text);
  }

  void setVisible(int id, boolean visible) {
    findViewById(id).setVisibility(visible ? View.VISIBLE : View.GONE);
  }

  void showError(int id, int message) {
    setText(id, getString(message));
    setVisible(id, true);
  }
}
