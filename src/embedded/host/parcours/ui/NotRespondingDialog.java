package parcours.ui;

import android.view.WindowManager;
import android.widget.LinearLayout;
import com.android.internal.R;

public final class NotRespondingDialog {
  public static Panel show(String app, Runnable onClose, Runnable onWait) {
    return Panel.show("android", Panel.dialogParams(WindowManager.LayoutParams.TYPE_SYSTEM_ERROR, "Application Not Responding: " + app), context -> {
      LinearLayout dialog = Panel.dialog(context, "alertTitle", context.getString(R.string.anr_activity_application, app, app), () -> {});
      Panel.addButton(dialog, "aerr_close", context.getString(R.string.aerr_close_app), onClose);
      Panel.addButton(dialog, "aerr_wait", context.getString(R.string.aerr_wait), onWait);
      return dialog;
    });
  }
}
