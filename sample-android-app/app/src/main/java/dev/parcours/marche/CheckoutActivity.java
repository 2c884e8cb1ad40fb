package dev.parcours.marche;

import android.app.AlertDialog;
import android.content.DialogInterface;
import android.content.Intent;
import android.os.Bundle;
import android.widget.CompoundButton;
import android.widget.RadioGroup;
import java.util.UUID;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

public final class CheckoutActivity extends Screen implements DialogInterface.OnClickListener {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.checkout, R.id.pay);
    setText(R.id.total, French.price(cart.totalCents()));
  }

  @Override
  void onTap(int id) {
    if (address().isEmpty()) {
      showError(R.id.missing_address, R.string.address_required);
      return;
    }
    setVisible(R.id.missing_address, false);
    new AlertDialog.Builder(this)
        .setTitle(R.string.confirm_title)
        .setMessage(getString(R.string.confirm_message, French.price(cart.totalCents())))
        .setNegativeButton(R.string.cancel, this)
        .setPositiveButton(R.string.confirm, this)
        .show();
  }

  @Override
  public void onClick(DialogInterface dialog, int button) {
    String id = UUID.randomUUID().toString();
    Outbox outbox = new Outbox(this);
    if (button == DialogInterface.BUTTON_NEGATIVE) {
      if (!Bug.CANCEL_SENDS_ORDER.isSeeded(this)) return;
      outbox.add(id, orderJson(id));
      outbox.flush(null);
      return;
    }
    outbox.add(id, orderJson(id));
    String receipt = French.count(cart.count(), "article") + " · " + French.price(cart.totalCents());
    cart.clear();
    startOver(new Intent(this, ConfirmationActivity.class)
        .putExtra(ConfirmationActivity.ORDER_ID, id)
        .putExtra(ConfirmationActivity.RECEIPT, receipt)
        .putExtra(ConfirmationActivity.DESTINATION, slot() + "\n" + address()));
  }

  private String orderJson(String id) {
    try {
      JSONArray lines = new JSONArray();
      for (Product product : cart.products()) {
        lines.put(new JSONObject().put("product", product.label).put("quantity", cart.quantityOf(product)));
      }
      return new JSONObject()
          .put("id", id)
          .put("lines", lines)
          .put("totalCents", cart.totalCents())
          .put("address", address())
          .put("slot", slot())
          .put("bags", this.<CompoundButton>findViewById(R.id.bags).isChecked())
          .toString();
    } catch (JSONException error) {
      throw new IllegalStateException(error);
    }
  }

  private String address() {
    return textOf(R.id.address).trim();
  }

  private String slot() {
    return textOf(this.<RadioGroup>findViewById(R.id.slots).getCheckedRadioButtonId());
  }
}
