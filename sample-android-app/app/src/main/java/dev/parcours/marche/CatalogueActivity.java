package dev.parcours.marche;

import android.os.Bundle;
import android.text.Editable;
import android.text.TextWatcher;
import android.view.View;
import android.view.ViewGroup;
import android.widget.ArrayAdapter;
import android.widget.EditText;
import android.widget.GridView;
import android.widget.RadioGroup;
import java.util.Locale;

public final class CatalogueActivity extends Screen implements TextWatcher, RadioGroup.OnCheckedChangeListener {
  private Tiles tiles;
  private RadioGroup aisles;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.catalogue, R.id.scan);
    setText(R.id.greeting, getString(R.string.hello, account.firstName()).trim());
    tiles = new Tiles();
    this.<GridView>findViewById(R.id.products).setAdapter(tiles);
    this.<EditText>findViewById(R.id.search).addTextChangedListener(this);
    aisles = findViewById(R.id.aisles);
    aisles.setOnCheckedChangeListener(this);
    filter();
  }

  @Override
  void onTap(int id) {
    open(ScannerActivity.class);
  }

  @Override
  public void onCheckedChanged(RadioGroup group, int aisle) {
    if (Bug.FREEZE_ON_AISLE.isSeeded(this)) blockMainThread();
    filter();
  }

  @Override
  public void afterTextChanged(Editable query) {
    filter();
  }

  @Override
  public void beforeTextChanged(CharSequence query, int start, int count, int after) {}

  @Override
  public void onTextChanged(CharSequence query, int start, int before, int count) {}

  private void filter() {
    int aisle = aisles.getCheckedRadioButtonId();
    String query = searchable(textOf(R.id.search));
    tiles.clear();
    for (Product product : Product.values()) {
      if ((aisle == R.id.all || aisle == product.aisle) && searchable(product.label).contains(query)) tiles.add(product);
    }
    setText(R.id.product_count, French.count(tiles.getCount(), "produit"));
  }

  private String searchable(String text) {
    String lowerCase = text.trim().toLowerCase(Locale.FRENCH);
    return Bug.SEARCH_NEEDS_ACCENTS.isSeeded(this) ? lowerCase : French.withoutAccents(lowerCase);
  }

  private static void blockMainThread() {
    try {
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Tiles extends ArrayAdapter<Product> {
    Tiles() {
      super(CatalogueActivity.this, R.layout.product);
    }

    @Override
    public View getView(int position, View recycled, ViewGroup grid) {
      View tile = recycled != null ? recycled : getLayoutInflater().inflate(R.layout.product, grid, false);
      final Product product = getItem(position);
      product.showIn(tile, product.detail, product.cents);
      View add = tile.findViewById(R.id.add);
      add.setContentDescription(getString(R.string.add_product, product.label));
      add.setOnClickListener(new View.OnClickListener() {
        @Override
        public void onClick(View view) {
          cart.add(product);
          refreshBadge();
        }
      });
      return tile;
    }
  }
}
