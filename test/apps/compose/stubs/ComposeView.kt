// Only compiled against: the desktop jars lack this class, and the APK gets the real one.
package androidx.compose.ui.platform

import android.content.Context
import android.view.View
import androidx.compose.runtime.Composable

class ComposeView(context: Context) : View(context) {
  fun setContent(content: @Composable () -> Unit) {}
}
