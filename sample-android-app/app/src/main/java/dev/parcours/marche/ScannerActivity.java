package dev.parcours.marche;

import android.Manifest;
import android.content.pm.PackageManager;
import android.os.Bundle;
import android.view.inputmethod.InputMethodManager;

/** Asks for the camera as a real scanner would, but never opens it: a product's code is always typed. */
public final class ScannerActivity extends Screen {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    show(R.layout.scanner, R.id.add);
    if (hasCamera()) showCameraState(true);
    else requestPermissions(new String[] {Manifest.permission.CAMERA}, 1);
  }

  @Override
  public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
    showCameraState(hasCamera() || Bug.CAMERA_REFUSAL_IGNORED.isSeeded(this));
  }

  @Override
  void onTap(int id) {
    // The outcome is at the bottom of the page, where the keyboard would hide it.
    getSystemService(InputMethodManager.class).hideSoftInputFromWindow(findViewById(id).getWindowToken(), 0);
    for (Product product : Product.values()) {
      if (!product.code.equals(textOf(R.id.code))) continue;
      cart.add(product);
      refreshBadge();
      setText(R.id.outcome, getString(R.string.added, product.label));
      return;
    }
    setText(R.id.outcome, getString(R.string.unknown_code));
  }

  private boolean hasCamera() {
    return checkSelfPermission(Manifest.permission.CAMERA) == PackageManager.PERMISSION_GRANTED;
  }

  private void showCameraState(boolean granted) {
    setText(R.id.camera_state, getString(granted ? R.string.camera_ready : R.string.camera_refused));
    setText(R.id.camera_advice, getString(granted ? R.string.camera_ready_advice : R.string.camera_refused_advice));
  }
}
