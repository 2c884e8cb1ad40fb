package parcours.natives;

import android.content.pm.PackageInfo;
import android.view.View;
import android.webkit.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Set;
import parcours.image.Patch;
import parcours.process.Ledger;
import parcours.support.Blanks;
import parcours.support.Reflect;

/** There is no browser engine. A WebView can be made and set up, stays blank, and goes in the ledger once it loads. */
@Patch(WebViewFactory.class)
public final class WebViewFactoryPatch {

  private static final Set<String> LOADING = Set.of("loadUrl", "loadData", "loadDataWithBaseURL", "postUrl", "evaluateJavaScript");

  public static WebViewFactoryProvider getProvider() {
    return blank(WebViewFactoryProvider.class, null);
  }

  /** Hybrid apps read the engine's version before they load anything, and every phone has one. */
  public static PackageInfo getLoadedPackageInfo() {
    var engine = new PackageInfo();
    engine.packageName = "com.android.webview";
    engine.versionName = "124.0.0.0";
    return engine;
  }

  private static <T> T blank(Class<T> type, WebView.PrivateAccess view) {
    return type.cast(
      Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] { type }, (self, called, arguments) ->
        answer(view, called, arguments == null ? new Object[0] : arguments)
      )
    );
  }

  private static Object answer(WebView.PrivateAccess view, Method called, Object[] arguments) {
    String name = called.getName();
    if (LOADING.contains(name)) Ledger.note("the content of a WebView");
    switch (name) {
      case "createWebView":
        return blank(WebViewProvider.class, (WebView.PrivateAccess) arguments[1]);
      case "getWebViewClassLoader":
        return ClassLoader.getSystemClassLoader();
      case "onMeasure":
        view.setMeasuredDimension(View.getDefaultSize(0, (int) arguments[0]), View.getDefaultSize(0, (int) arguments[1]));
        return null;
      // A WebView leaves these to its engine, which hands them back.
      case "setFrame", "setLayoutParams", "requestFocus", "dispatchKeyEvent", "performAccessibilityAction":
        return Reflect.call(view, "super_" + name, arguments);
      default:
        return nothing(called.getReturnType(), view);
    }
  }

  private static Object nothing(Class<?> type, WebView.PrivateAccess view) {
    if (type == String.class) return "";
    if (type.isArray() || !type.getPackageName().equals(WebView.class.getPackageName())) return Blanks.zero(type);
    if (type.isInterface()) return blank(type, view);
    return Modifier.isAbstract(type.getModifiers()) ? Blanks.of(type) : Reflect.create(type);
  }
}
