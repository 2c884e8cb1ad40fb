package dev.parcours.awkward;

import android.app.Activity;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.text.InputType;
import android.view.Gravity;
import android.view.View;
import android.view.ViewGroup;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;
import android.widget.TextView;

/** A column of widgets under a status line, which says what the app really received. */
public abstract class Screen extends Activity implements View.OnClickListener {
  private final Handler handler = new Handler(Looper.getMainLooper());
  private TextView status;
  LinearLayout column;

  abstract void build();

  /** Called with the label of a tapped button. */
  void tapped(String label) {
    show("Touché : " + label);
  }

  /** Called when the delay given to {@link #after} has passed. */
  void elapsed() {}

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setTitle(MenuActivity.labelOf(getClass()));
    column = new LinearLayout(this);
    column.setOrientation(LinearLayout.VERTICAL);
    setContentView(column);
    status = text("Prêt");
    status.setId(R.id.status);
    build();
  }

  @Override
  protected void onDestroy() {
    handler.removeCallbacksAndMessages(null);
    super.onDestroy();
  }

  @Override
  public void onClick(View button) {
    tapped(((TextView) button).getText().toString());
  }

  void show(String message) {
    status.setText(message);
  }

  void after(long milliseconds) {
    handler.postDelayed(new Runnable() {
      @Override
      public void run() {
        elapsed();
      }
    }, milliseconds);
  }

  <V extends View> V add(V view) {
    column.addView(view);
    return view;
  }

  /** Adds a view that takes all the height left. */
  <V extends View> V fill(V view) {
    column.addView(view, new LinearLayout.LayoutParams(ViewGroup.LayoutParams.MATCH_PARENT, 0, 1));
    return view;
  }

  TextView text(String text) {
    TextView view = add(new TextView(this));
    view.setText(text);
    view.setTextSize(18);
    view.setPadding(dp(16), dp(8), dp(16), dp(8));
    return view;
  }

  Button button(String label) {
    return add(looseButton(label));
  }

  /** A button that is not in the column yet. */
  Button looseButton(String label) {
    Button button = new Button(this);
    button.setAllCaps(false);
    button.setText(label);
    button.setOnClickListener(this);
    return button;
  }

  EditText field(int id, String hint) {
    EditText field = add(new EditText(this));
    field.setId(id);
    field.setHint(hint);
    field.setInputType(InputType.TYPE_CLASS_TEXT);
    return field;
  }

  /** A coloured area to make gestures on. */
  TextView pad(String label, int heightDp) {
    TextView pad = text(label);
    pad.setGravity(Gravity.CENTER);
    pad.setHeight(dp(heightDp));
    pad.setBackgroundColor(column.getChildCount() % 2 == 0 ? 0x332196F3 : 0x33FF9800);
    return pad;
  }

  int dp(int value) {
    return Math.round(value * getResources().getDisplayMetrics().density);
  }
}
