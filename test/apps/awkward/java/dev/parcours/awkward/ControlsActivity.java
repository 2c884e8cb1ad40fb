package dev.parcours.awkward;

import android.widget.ArrayAdapter;
import android.widget.CheckBox;
import android.widget.SeekBar;
import android.widget.Spinner;
import android.widget.Switch;

/** Widgets that hold a state. « Résumer » says what the app reads from them. */
public final class ControlsActivity extends Screen {
  private SeekBar volume;
  private Spinner country;
  private Switch notifications;
  private CheckBox terms;

  @Override
  void build() {
    text("Volume").setLabelFor(R.id.volume);
    volume = add(new SeekBar(this));
    volume.setId(R.id.volume);
    volume.setProgress(20);

    text("Pays").setLabelFor(R.id.country);
    country = add(new Spinner(this));
    country.setId(R.id.country);
    String[] countries = {"France", "Belgique", "Suisse", "Canada"};
    country.setAdapter(new ArrayAdapter<>(this, android.R.layout.simple_spinner_dropdown_item, countries));

    notifications = add(new Switch(this));
    notifications.setText("Notifications");
    terms = add(new CheckBox(this));
    terms.setText("Conditions");
    terms.setChecked(true);
    button("Résumer");
  }

  @Override
  void tapped(String label) {
    show("volume=" + volume.getProgress() + " pays=" + country.getSelectedItem()
        + " notifications=" + notifications.isChecked() + " conditions=" + terms.isChecked());
  }
}
