package dev.parcours.probe;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.view.View;
import android.widget.TextView;

/** Shows its class, its rank among the instances created, how many intents it has had, and whether it was restored. A tap recreates it. */
public class StackActivity extends Activity implements View.OnClickListener {

  public static final class Top extends StackActivity {}

  public static final class Task extends StackActivity {}

  private static int created;

  private String name;
  private int intents;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    name = getClass().getSimpleName() + " " + ++created + (state == null ? "" : " from " + state.getString("name"));
    onNewIntent(getIntent());
  }

  @Override
  protected void onNewIntent(Intent intent) {
    TextView label = new TextView(this);
    label.setText(name + ", intents: " + ++intents);
    label.setOnClickListener(this);
    setContentView(label);
  }

  @Override
  public void onClick(View label) {
    recreate();
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putString("name", name);
  }
}
