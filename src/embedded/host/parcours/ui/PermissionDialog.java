package parcours.ui;

import static parcours.ui.SystemUi.say;

import android.content.Context;
import android.view.Gravity;
import android.view.WindowManager;
import android.widget.LinearLayout;
import android.widget.RadioButton;
import android.widget.RadioGroup;
import java.util.function.Consumer;

/** Android 15's permission dialog, with its ids and labels. */
public final class PermissionDialog {

  public static final String PACKAGE = "com.android.permissioncontroller";
  public static final String ACTIVITY = PACKAGE + ".permission.ui.GrantPermissionsActivity";

  public enum Answer {
    ALLOWED,
    APPROXIMATE,
    DENIED,
    DISMISSED,
  }

  public static Panel show(
    String app,
    PermissionGroup group,
    boolean askedBefore,
    boolean offersAccuracy,
    Consumer<Answer> onAnswer
  ) {
    return Panel.show(
      PACKAGE,
      Panel.dialogParams(WindowManager.LayoutParams.TYPE_SYSTEM_DIALOG, PACKAGE + "/" + ACTIVITY),
      context -> {
        String question = say(
          context,
          "Allow " + app + " to " + group.english + "?",
          "Autoriser " + app + " à " + group.french + "\u00a0?"
        );
        LinearLayout dialog = Panel.named(
          Panel.dialog(context, "permission_message", question, () -> onAnswer.accept(Answer.DISMISSED)),
          "grant_dialog"
        );
        RadioButton approximate = offersAccuracy ? addAccuracy(dialog) : null;
        Runnable allow = () ->
          onAnswer.accept(approximate != null && approximate.isChecked() ? Answer.APPROXIMATE : Answer.ALLOWED);
        if (group.foregroundOnly) {
          Panel.addButton(
            dialog,
            "permission_allow_foreground_only_button",
            say(context, "While using the app", "Lorsque vous utilisez l'appli"),
            allow
          );
          Panel.addButton(
            dialog,
            "permission_allow_one_time_button",
            say(context, "Only this time", "Uniquement cette fois-ci"),
            allow
          );
        } else {
          Panel.addButton(dialog, "permission_allow_button", say(context, "Allow", "Autoriser"), allow);
        }
        Panel.addButton(
          dialog,
          askedBefore ? "permission_deny_and_dont_ask_again_button" : "permission_deny_button",
          say(context, "Don’t allow", "Ne pas autoriser"),
          () -> onAnswer.accept(Answer.DENIED)
        );
        return dialog;
      }
    );
  }

  /** Returns the button for an approximate location. */
  private static RadioButton addAccuracy(LinearLayout dialog) {
    Context context = dialog.getContext();
    RadioButton precise = Panel.named(new RadioButton(context), "permission_location_accuracy_radio_fine");
    RadioButton approximate = Panel.named(new RadioButton(context), "permission_location_accuracy_radio_coarse");
    precise.setText(say(context, "Precise", "Exacte"));
    approximate.setText(say(context, "Approximate", "Approximative"));
    RadioGroup choice = new RadioGroup(context);
    choice.setOrientation(LinearLayout.HORIZONTAL);
    choice.setGravity(Gravity.CENTER);
    choice.addView(precise);
    choice.addView(approximate);
    precise.setChecked(true);
    dialog.addView(choice);
    return approximate;
  }
}
