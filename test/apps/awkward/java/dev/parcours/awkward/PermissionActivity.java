package dev.parcours.awkward;

import android.Manifest;
import android.content.pm.PackageManager;

/** Asks for a permission and shows the answer. */
public final class PermissionActivity extends Screen {
  @Override
  void build() {
    boolean granted = checkSelfPermission(Manifest.permission.CAMERA) == PackageManager.PERMISSION_GRANTED;
    text(granted ? "Au départ : avec caméra" : "Au départ : sans caméra");
    button("Demander la caméra");
    button("Demander les contacts");
  }

  @Override
  void tapped(String label) {
    String permission = label.endsWith("caméra") ? Manifest.permission.CAMERA : Manifest.permission.READ_CONTACTS;
    requestPermissions(new String[] {permission}, 1);
  }

  @Override
  public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
    if (results.length == 0) show("Demande annulée");
    else show(results[0] == PackageManager.PERMISSION_GRANTED ? "Permission accordée" : "Permission refusée");
  }
}
