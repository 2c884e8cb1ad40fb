package dev.parcours.awkward;

/** Shows the link that opened it. */
public final class LinkActivity extends Screen {
  @Override
  void build() {
    String link = getIntent().getDataString();
    show(link == null ? "Aucun lien" : "Lien : " + link);
  }
}
