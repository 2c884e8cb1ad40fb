package dev.parcours.marche;

import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;

public final class CartActivity extends Screen {
  private static final String DISMISSED = "promotion_dismissed";

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.cart, R.id.order);
    findViewById(R.id.promotion_card).setOnTouchListener(new SwipeAway() {
      @Override
      void onSwipedAway() {
        if (Bug.STUCK_PROMOTION.isSeeded(CartActivity.this)) return;
        getPreferences(MODE_PRIVATE).edit().putBoolean(DISMISSED, true).apply();
        refresh();
      }
    });
  }

  @Override
  protected void onResume() {
    super.onResume();
    refresh();
  }

  @Override
  void onTap(int id) {
    if (Bug.CRASH_ON_ORDER.isSeeded(this)) throw new IllegalStateException("Aucun créneau de livraison");
    open(CheckoutActivity.class);
  }

  private void refresh() {
    boolean empty = cart.count() == 0;
    setText(R.id.cart_count, French.count(cart.count(), "article"));
    setText(R.id.total, French.price(cart.totalCents()));
    setVisible(R.id.empty, empty);
    setVisible(R.id.promotion_card, !getPreferences(MODE_PRIVATE).getBoolean(DISMISSED, false));
    setVisible(R.id.swipe_tip, !empty);
    setVisible(R.id.summary, !empty);

    ViewGroup lines = findViewById(R.id.lines);
    lines.removeAllViews();
    for (Product product : cart.products()) lines.addView(lineOf(product, lines));
  }

  private View lineOf(final Product product, ViewGroup lines) {
    View line = getLayoutInflater().inflate(R.layout.cart_line, lines, false);
    int quantity = cart.quantityOf(product);
    product.showIn(line, getString(R.string.quantity, quantity, French.price(product.cents)), quantity * product.cents);
    line.findViewById(R.id.line).setOnTouchListener(new SwipeAway() {
      @Override
      void onSwipedAway() {
        if (!Bug.SWIPE_REMOVES_NOTHING.isSeeded(CartActivity.this)) cart.remove(product);
        refresh();
      }
    });
    return line;
  }
}
