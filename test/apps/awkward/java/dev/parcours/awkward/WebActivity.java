package dev.parcours.awkward;

import android.webkit.WebView;

/** Content that only a WebView can show. */
public final class WebActivity extends Screen {
  @Override
  void build() {
    fill(new WebView(this)).loadData("<h1>Bonjour du web</h1>", "text/html", "utf-8");
  }
}
