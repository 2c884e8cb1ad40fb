// Only compiled against: the desktop jars lack this class, and the APK gets the real one.
package androidx.activity

open class ComponentActivity : android.app.Activity()
