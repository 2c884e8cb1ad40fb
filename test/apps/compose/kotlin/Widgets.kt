// Compose's `foundation` and Material cannot be had without Google's repository. These widgets are made from `ui`
// alone, and declare the semantics of their namesakes.
package dev.parcours.compose

import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.changedToUp
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.text
import androidx.compose.ui.semantics.toggleableState
import androidx.compose.ui.state.ToggleableState
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp

private val ON = Color(0xFFB9E4C9)
private val OFF = Color(0xFFE4E4E4)

@Composable
fun Column(modifier: Modifier = Modifier, content: @Composable () -> Unit) {
  Layout(content, modifier) { children, constraints ->
    val gap = 16.dp.roundToPx()
    val placeables = children.map { it.measure(Constraints(maxWidth = constraints.maxWidth - 2 * gap)) }
    val height = gap + placeables.sumOf { it.height + gap }
    layout(constraints.maxWidth, maxOf(height, constraints.minHeight)) {
      var top = gap
      for (placeable in placeables) {
        placeable.place(gap, top)
        top += placeable.height + gap
      }
    }
  }
}

@Composable
fun Text(label: String, modifier: Modifier = Modifier) {
  val measured = rememberTextMeasurer().measure(label, TextStyle(fontSize = 20.sp))
  Layout(modifier.semantics { text = AnnotatedString(label) }.drawBehind { drawText(measured) }) { _, _ ->
    layout(measured.size.width, measured.size.height) {}
  }
}

@Composable
fun Button(label: String, modifier: Modifier = Modifier, enabled: Boolean = true, onTap: () -> Unit) {
  val look = modifier.drawBehind { drawRect(if (enabled) ON else OFF) }
  Column(look.clickable(Role.Button, enabled, onTap)) { Text(label) }
}

@Composable
fun Switch(label: String, checked: Boolean, onTap: () -> Unit) {
  val look = Modifier.drawBehind { drawRect(if (checked) ON else OFF) }
  Column(look.semantics { toggleableState = ToggleableState(checked) }.clickable(Role.Switch, true, onTap)) {
    Text(label)
  }
}

@Composable
private fun Modifier.clickable(kind: Role, enabled: Boolean, onTap: () -> Unit): Modifier {
  val latest by rememberUpdatedState(onTap)
  return semantics(mergeDescendants = true) {
    role = kind
    if (!enabled) disabled()
    onClick {
      latest()
      true
    }
  }.pointerInput(enabled) {
    awaitPointerEventScope {
      while (enabled) if (awaitPointerEvent().changes.all { it.changedToUp() }) latest()
    }
  }
}
