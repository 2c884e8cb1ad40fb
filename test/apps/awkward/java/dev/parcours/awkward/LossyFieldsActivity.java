package dev.parcours.awkward;

import android.text.Editable;
import android.text.InputFilter;
import android.text.InputType;
import android.text.Spanned;
import android.text.TextWatcher;
import android.widget.EditText;

/** Fields that do not keep what they are given. */
public final class LossyFieldsActivity extends Screen {
  @Override
  void build() {
    field(R.id.lossy, "Texte long").setFilters(new InputFilter[] {new DropEveryFiftieth(Integer.MAX_VALUE)});
    field(R.id.lossy_once, "Commentaire").setFilters(new InputFilter[] {new DropEveryFiftieth(1)});
    field(R.id.short_code, "Code court").setFilters(new InputFilter[] {new InputFilter.LengthFilter(4)});
    EditText phone = field(R.id.phone, "Téléphone");
    phone.setInputType(InputType.TYPE_CLASS_PHONE);
    phone.addTextChangedListener(new PairsOfDigits());
  }

  private static final class DropEveryFiftieth implements InputFilter {
    private int lossesLeft;
    private int seen;

    DropEveryFiftieth(int losses) {
      lossesLeft = losses;
    }

    @Override
    public CharSequence filter(CharSequence source, int start, int end, Spanned field, int from, int to) {
      StringBuilder kept = new StringBuilder();
      for (int i = start; i < end; i++) {
        if (++seen % 50 == 0 && lossesLeft > 0) lossesLeft--;
        else kept.append(source.charAt(i));
      }
      return kept.length() == end - start ? null : kept;
    }
  }

  private static final class PairsOfDigits implements TextWatcher {
    @Override
    public void afterTextChanged(Editable text) {
      String masked = text.toString().replace(" ", "").replaceAll("(..)(?=.)", "$1 ");
      if (!masked.contentEquals(text)) text.replace(0, text.length(), masked);
    }

    @Override
    public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

    @Override
    public void onTextChanged(CharSequence text, int start, int before, int count) {}
  }
}
