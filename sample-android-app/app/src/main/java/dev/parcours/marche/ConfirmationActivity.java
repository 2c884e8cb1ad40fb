package dev.parcours.marche;

import android.content.Intent;
import android.os.Bundle;

public final class ConfirmationActivity extends Screen {
  static final String ORDER_ID = "order_id";
  static final String RECEIPT = "receipt";
  static final String DESTINATION = "destination";

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.confirmation, R.id.keep_shopping);
    setText(R.id.receipt, getIntent().getStringExtra(RECEIPT));
    setText(R.id.destination, getIntent().getStringExtra(DESTINATION));
    send();
    if (Bug.LATE_PAYMENT_ERROR.isSeeded(this)) failLater();
  }

  @Override
  void onTap(int id) {
    startOver(new Intent(this, CatalogueActivity.class));
  }

  private void send() {
    final Outbox outbox = new Outbox(this);
    final Runnable showOutcome = new Runnable() {
      @Override
      public void run() {
        boolean waiting = outbox.holds(getIntent().getStringExtra(ORDER_ID));
        setText(R.id.sending, getString(waiting ? R.string.order_waiting : R.string.order_sent));
      }
    };
    setText(R.id.sending, getString(R.string.order_sending));
    outbox.flush(new Runnable() {
      @Override
      public void run() {
        runOnUiThread(showOutcome);
      }
    });
  }

  private void failLater() {
    findViewById(R.id.payment_error).postDelayed(new Runnable() {
      @Override
      public void run() {
        showError(R.id.payment_error, R.string.payment_error);
      }
    }, 600);
  }
}
