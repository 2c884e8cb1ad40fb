package standin;

import com.android.build.api.dsl.AgpTestSuiteInputParameters;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Action;
import org.gradle.api.Named;
import org.gradle.api.NamedDomainObjectContainer;
import org.gradle.api.artifacts.dsl.Dependencies;
import org.gradle.api.artifacts.dsl.DependencyCollector;
import org.gradle.api.tasks.Nested;

/** The part of the `android` block that Google's suite uses. */
public abstract class Android {
  @Nested
  public abstract TestOptions getTestOptions();

  public void testOptions(Action<TestOptions> action) {
    action.execute(getTestOptions());
  }

  public abstract static class TestOptions {
    public abstract NamedDomainObjectContainer<Suite> getSuites();

    public void suites(Action<NamedDomainObjectContainer<Suite>> action) {
      action.execute(getSuites());
    }
  }

  public interface Target extends Named {}

  public abstract static class Suite implements Named {
    private final List<String> targetVariants = new ArrayList<>();

    public abstract NamedDomainObjectContainer<Target> getTargets();

    @Nested
    public abstract Engine getEngine();

    public List<String> getTargetVariants() {
      return targetVariants;
    }

    public void assets(Action<Object> action) {}

    public void targets(Action<NamedDomainObjectContainer<Target>> action) {
      action.execute(getTargets());
    }

    public void useJunitEngine(Action<Engine> action) {
      action.execute(getEngine());
    }
  }

  public abstract static class Engine implements Dependencies {
    private final List<AgpTestSuiteInputParameters> inputs = new ArrayList<>();
    private final List<String> includeEngines = new ArrayList<>();

    public abstract DependencyCollector getEnginesDependencies();

    public List<AgpTestSuiteInputParameters> getInputs() {
      return inputs;
    }

    public List<String> getIncludeEngines() {
      return includeEngines;
    }
  }
}
