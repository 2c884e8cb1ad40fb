package standin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.gradle.api.DefaultTask;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.Exec;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/** Stands in for `com.android.application`: it "builds" the module's `prebuilt.apk`, and its engine is a script. */
public class ApplicationPlugin implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply("base");
    Android android = project.getExtensions().create("android", Android.class);
    Components components = project.getExtensions().create("androidComponents", Components.class);
    project.afterEvaluate(evaluated -> {
      for (String variant : List.of("debug", "release")) {
        var apk = project.getTasks().register("package" + capitalised(variant), Package.class, task -> {
          task.getPrebuilt().set(project.file("prebuilt.apk"));
          task.getFolder().set(project.getLayout().getBuildDirectory().dir("outputs/apk/" + variant));
        });
        var api = new Components.Variant(variant, type -> apk.flatMap(Package::getFolder));
        components.callbacks.forEach(callback -> callback.execute(api));
      }
      for (Android.Suite suite : android.getTestOptions().getSuites()) {
        if (!suite.getEngine().getIncludeEngines().contains("journeys-test-engine")) continue;
        for (String target : suite.getTargets().getNames()) {
          for (String variant : suite.getTargetVariants()) addEngineTask(project, suite.getName(), target, variant);
        }
      }
    });
  }

  private static void addEngineTask(Project project, String suite, String target, String variant) {
    String name = "test" + capitalised(suite) + capitalised(target) + capitalised(variant) + "TestSuite";
    File results = project.file("build/intermediates/" + variant + "/" + name + "/results");
    project.getTasks().register(name, Exec.class, task -> {
      task.getInputs().dir("src/" + suite);
      task.getOutputs().dir(results);
      task.commandLine(project.getRootProject().file("engine"), project.file("src/" + suite), results);
    });
  }

  private static String capitalised(String name) {
    return name.substring(0, 1).toUpperCase() + name.substring(1);
  }

  public abstract static class Package extends DefaultTask {
    @InputFile
    public abstract RegularFileProperty getPrebuilt();

    @OutputDirectory
    public abstract DirectoryProperty getFolder();

    @TaskAction
    public void copy() throws IOException {
      Path folder = getFolder().get().getAsFile().toPath();
      String name = "app-" + folder.getFileName() + ".apk";
      Files.copy(getPrebuilt().get().getAsFile().toPath(), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      Files.writeString(
          folder.resolve("output-metadata.json"),
          "{\"version\": 3, \"elements\": [{\"type\": \"SINGLE\", \"filters\": [], \"outputFile\": \"" + name + "\"}]}");
    }
  }
}
