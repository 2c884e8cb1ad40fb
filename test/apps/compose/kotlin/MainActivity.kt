package dev.parcours.compose

import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.ComposeView
import androidx.compose.ui.platform.testTag
import kotlinx.coroutines.delay

class MainActivity : ComponentActivity() {
  override fun onCreate(state: Bundle?) {
    super.onCreate(state)
    setContentView(ComposeView(this).apply { setContent { Basket() } })
  }
}

@Composable
private fun Basket() {
  var count by remember { mutableStateOf(0) }
  var express by remember { mutableStateOf(false) }
  var ordered by remember { mutableStateOf(false) }

  Column {
    Text("Panier Compose")
    Text(if (count > 1) "$count articles" else "$count article", Modifier.testTag("item_count"))
    Button("Ajouter", Modifier.testTag("add_button")) { count++ }
    Switch("Livraison express", express) { express = !express }
    Button("Commander", enabled = count > 0) { ordered = true }
    if (ordered) Confirmation()
  }
}

@Composable
private fun Confirmation() {
  var sent by remember { mutableStateOf(false) }
  LaunchedEffect(Unit) {
    delay(300)
    sent = true
  }
  Text(if (sent) "Commande envoyée" else "Envoi…")
}
