package dev.parcours.marche;

import android.content.Context;

/** The faults that a build can seed, as listed in bugs.json. The choice is a resource, so every build has the same code. */
enum Bug {
  DEAD_CART_ICON,
  STUCK_PROMOTION,
  WRONG_PASSWORD_ACCEPTED,
  NAMELESS_GREETING,
  SEARCH_NEEDS_ACCENTS,
  FREEZE_ON_AISLE,
  WRONG_TOTAL,
  SWIPE_REMOVES_NOTHING,
  CRASH_ON_ORDER,
  LATE_PAYMENT_ERROR,
  CAMERA_REFUSAL_IGNORED,
  SILENT_ORDER,
  CANCEL_SENDS_ORDER;

  boolean isSeeded(Context context) {
    return name().replace('_', '-').equalsIgnoreCase(context.getString(R.string.seeded_bug));
  }
}
