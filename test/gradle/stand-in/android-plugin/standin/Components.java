package standin;

import com.android.build.api.artifact.SingleArtifact;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Action;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;

/** `androidComponents`, with the signatures of the published variant API. */
public class Components {
  final List<Action<Variant>> callbacks = new ArrayList<>();

  public Selector selector() {
    return new Selector();
  }

  public void onVariants(Selector selector, Action<Variant> callback) {
    callbacks.add(callback);
  }

  public static class Selector {
    public Selector all() {
      return this;
    }
  }

  public interface Artifacts {
    Provider<Directory> get(SingleArtifact type);
  }

  public record Variant(String getName, Artifacts getArtifacts) {}
}
