package dev.parcours.marche;

import android.content.res.ColorStateList;
import android.view.View;
import android.widget.ImageView;
import android.widget.TextView;

enum Product {
  TOMATOES("1001", "Tomates", "Anciennes, 1 kg", 420, R.id.produce, R.drawable.product_tomatoes, 0xFFFDE7E1),
  BAGUETTE("1002", "Baguette", "Tradition, 250 g", 130, R.id.bakery, R.drawable.product_baguette, 0xFFFBF0DC),
  CHEESE("1003", "Comté", "18 mois, 200 g", 650, R.id.dairy, R.drawable.product_cheese, 0xFFFFF6D6),
  APPLES("1004", "Pommes", "Du verger, 1 kg", 280, R.id.produce, R.drawable.product_apples, 0xFFEBF4DA),
  PEACHES("1005", "Pêches", "De la Drôme, 1 kg", 390, R.id.produce, R.drawable.product_peaches, 0xFFFFEBDD),
  MILK("1006", "Lait", "Entier, 1 L", 160, R.id.dairy, R.drawable.product_milk, 0xFFDFECF8),
  CARROTS("1007", "Carottes", "La botte", 210, R.id.produce, R.drawable.product_carrots, 0xFFE6F2E2),
  CROISSANT("1008", "Croissant", "Pur beurre", 120, R.id.bakery, R.drawable.product_croissant, 0xFFFBF0DC),
  EGGS("1009", "Œufs", "Plein air, par 6", 340, R.id.dairy, R.drawable.product_eggs, 0xFFF3E9DD),
  LEMONS("1010", "Citrons", "De Menton, par 4", 360, R.id.produce, R.drawable.product_lemons, 0xFFFFF8D9);

  final String code;
  final String label;
  final String detail;
  final int cents;
  /** The id of the catalogue's chip for this product. */
  final int aisle;
  private final int picture;
  private final int backdrop;

  Product(String code, String label, String detail, int cents, int aisle, int picture, int backdrop) {
    this.code = code;
    this.label = label;
    this.detail = detail;
    this.cents = cents;
    this.aisle = aisle;
    this.picture = picture;
    this.backdrop = backdrop;
  }

  /** Fills a tile of the catalogue or a line of the cart. */
  void showIn(View view, String caption, int shownCents) {
    ImageView image = view.findViewById(R.id.picture);
    image.setImageResource(picture);
    image.setBackgroundTintList(ColorStateList.valueOf(backdrop));
    view.<TextView>findViewById(R.id.name).setText(label);
    view.<TextView>findViewById(R.id.detail).setText(caption);
    view.<TextView>findViewById(R.id.price).setText(French.price(shownCents));
  }
}
