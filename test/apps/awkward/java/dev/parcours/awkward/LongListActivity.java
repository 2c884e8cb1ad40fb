package dev.parcours.awkward;

import android.view.View;
import android.widget.AdapterView;
import android.widget.ArrayAdapter;
import android.widget.ListView;

/** Rows that exist only while they are on screen. */
public final class LongListActivity extends Screen implements AdapterView.OnItemClickListener {
  @Override
  void build() {
    ArrayAdapter<String> rows = new ArrayAdapter<>(this, android.R.layout.simple_list_item_1);
    for (int i = 1; i <= 60; i++) rows.add("Élément " + i);
    ListView list = fill(new ListView(this));
    list.setAdapter(rows);
    list.setOnItemClickListener(this);
  }

  @Override
  public void onItemClick(AdapterView<?> list, View row, int position, long id) {
    onClick(row);
  }
}
