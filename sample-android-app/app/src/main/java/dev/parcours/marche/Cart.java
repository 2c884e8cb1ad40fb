package dev.parcours.marche;

import android.content.Context;
import android.content.SharedPreferences;
import java.util.ArrayList;
import java.util.List;

/** The quantity of each product, kept across restarts. */
final class Cart {
  private final Context context;
  private final SharedPreferences quantities;

  Cart(Context context) {
    this.context = context;
    quantities = context.getSharedPreferences("cart", Context.MODE_PRIVATE);
  }

  int quantityOf(Product product) {
    return quantities.getInt(product.code, 0);
  }

  void add(Product product) {
    quantities.edit().putInt(product.code, quantityOf(product) + 1).apply();
  }

  void remove(Product product) {
    quantities.edit().remove(product.code).apply();
  }

  void clear() {
    quantities.edit().clear().apply();
  }

  List<Product> products() {
    List<Product> products = new ArrayList<>();
    for (Product product : Product.values()) {
      if (quantityOf(product) > 0) products.add(product);
    }
    return products;
  }

  int count() {
    int count = 0;
    for (Product product : products()) count += quantityOf(product);
    return count;
  }

  int totalCents() {
    int total = 0;
    for (Product product : products()) {
      total += product.cents * (Bug.WRONG_TOTAL.isSeeded(context) ? 1 : quantityOf(product));
    }
    return total;
  }
}
