/** The files that matter of Android Studio's "Empty Activity" project: Kotlin DSL, a version catalog, Compose. */
export function studioProject(more: Record<string, string | Buffer> = {}): Record<string, string | Buffer> {
  return {
    '.git/HEAD': '',
    gradlew: '',
    'settings.gradle.kts': 'rootProject.name = "My Application"\ninclude(":app")\n',
    'build.gradle.kts': 'plugins {\n    alias(libs.plugins.android.application) apply false\n}\n',
    'gradle.properties': '# android.experimental.testSuiteSupport=true\nandroid.useAndroidX=true',
    'gradle/libs.versions.toml':
      '[versions]\nagp = "9.2.1"\n\n[plugins]\nandroid-application = { id = "com.android.application", version.ref = "agp" }\n',
    'app/build.gradle.kts': `plugins {
    alias(libs.plugins.android.application)
}

android {
    namespace = "com.example.myapplication"
    defaultConfig {
        // applicationId = "com.example.old"
        applicationId = "com.example.myapplication"
    }
    buildTypes {
        release {
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        }
    }
    packaging { resources { excludes += "/META-INF/*.md" } }
}
`,
    'app/src/main/AndroidManifest.xml': `<manifest xmlns:android="http://schemas.android.com/apk/res/android"><application>
  <activity android:name=".MainActivity"><intent-filter>
    <category android:name="android.intent.category.LAUNCHER" />
  </intent-filter></activity>
</application></manifest>`,
    'app/src/main/java/com/example/myapplication/MainActivity.kt': `class MainActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        setContent {
            MyApplicationTheme {
                Scaffold(modifier = Modifier.fillMaxSize()) { innerPadding ->
                    Greeting(name = "Android", modifier = Modifier.padding(innerPadding))
                }
            }
        }
    }
}

@Composable
fun Unused() {
    Text("Never shown")
}

@Composable
fun Greeting(name: String, modifier: Modifier = Modifier) {
    Text(
        text = "Hello $name!",
        modifier = modifier
    )
}
`,
    ...more,
  };
}
