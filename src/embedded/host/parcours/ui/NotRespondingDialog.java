package parcours.ui;

import android.content.Context;
import android.view.WindowManager;
import android.widget.LinearLayout;

public final class NotRespondingDialog {

  public static Panel show(String app, Runnable onClose, Runnable onWait) {
    return Panel.show(
      "android",
      Panel.dialogParams(WindowManager.LayoutParams.TYPE_SYSTEM_ERROR, "Application Not Responding: " + app),
      context -> {
        LinearLayout dialog = Panel.dialog(
          context,
          "alertTitle",
          text(context, "anr_activity_application", app, app),
          () -> {}
        );
        Panel.addButton(dialog, "aerr_close", text(context, "aerr_close_app"), onClose);
        Panel.addButton(dialog, "aerr_wait", text(context, "wait"), onWait);
        return dialog;
      }
    );
  }

  private static String text(Context context, String name, Object... arguments) {
    return context.getString(context.getResources().getIdentifier(name, "string", "android"), arguments);
  }
}
