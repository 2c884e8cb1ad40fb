import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kotlin.Unit;
import kotlin.coroutines.EmptyCoroutineContext;
import kotlin.jvm.functions.Function2;
import kotlinx.coroutines.BuildersKt;
import maestro.Maestro;
import maestro.android.AndroidDeviceConnection;
import maestro.drivers.AndroidDriver;
import maestro.drivers.LocaleRetryPolicy;
import maestro.orchestra.MaestroCommand;
import maestro.orchestra.Orchestra;
import maestro.orchestra.yaml.YamlCommandReader;
import maestro.utils.NoOpMetrics;

/**
 * Runs YAML flows with Maestro's own engine, and writes timings.json. Its command line is not on Maven Central, and
 * would probe other ports for devices. Arguments: the adb server's port, the app's activity, then the flows.
 */
public class Play {
  private static final int DRIVER_PORT_ON_DEVICE = 7001;
  private static final int ON_COMMAND_COMPLETE = 10;

  private static final List<Long> stepsMs = new ArrayList<>();
  private static long stepStartedAt;

  public static void main(String[] args) throws Exception {
    var connection = AndroidDeviceConnection.Companion.adbServer(Integer.parseInt(args[0]), DRIVER_PORT_ON_DEVICE);
    boolean reinstalls = false;
    var driver = new AndroidDriver(connection, "embedded", reinstalls, new NoOpMetrics(), new LocaleRetryPolicy());
    long firstStepAt = 0;
    try (Maestro maestro = Maestro.Companion.android(driver, true)) {
      for (String file : Arrays.copyOfRange(args, 2, args.length)) {
        List<MaestroCommand> flow = YamlCommandReader.INSTANCE.readCommands(Path.of(file));
        Orchestra orchestra = orchestra(maestro);
        connection.shell("pm clear " + args[1].split("/")[0] + " && am start -W -n " + args[1]);
        stepStartedAt = System.currentTimeMillis();
        if (firstStepAt == 0) firstStepAt = stepStartedAt;
        Orchestra.FlowResult result = BuildersKt.runBlocking(EmptyCoroutineContext.INSTANCE, (scope, next) ->
          orchestra.runFlow(flow, next)
        );
        if (!result.getSuccess()) throw new IllegalStateException(file + " did not pass");
      }
    } catch (Exception failure) {
      System.out.println(failure);
      System.exit(1);
    }
    Files.writeString(Path.of("timings.json"), "{\"firstStepAt\":" + firstStepAt + ",\"stepsMs\":" + stepsMs + "}");
    System.exit(0);
  }

  /** The last command of each step has the label "step". */
  private static Unit completed(Integer index, MaestroCommand command) {
    if (command.description().equals("step")) {
      stepsMs.add(System.currentTimeMillis() - stepStartedAt);
      stepStartedAt = System.currentTimeMillis();
    }
    return Unit.INSTANCE;
  }

  /** Kotlin's default arguments are a hidden constructor, with a mask of those to fill in. */
  private static Orchestra orchestra(Maestro maestro) throws ReflectiveOperationException {
    Constructor<?> withDefaults = Arrays.stream(Orchestra.class.getConstructors())
      .filter(Constructor::isSynthetic)
      .findFirst()
      .orElseThrow();
    Object[] arguments = Arrays.stream(withDefaults.getParameterTypes())
      .map(type -> java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0))
      .toArray();
    arguments[0] = maestro;
    arguments[ON_COMMAND_COMPLETE] = (Function2<Integer, MaestroCommand, Unit>) Play::completed;
    arguments[arguments.length - 2] = ~(1 | (1 << ON_COMMAND_COMPLETE));
    return (Orchestra) withDefaults.newInstance(arguments);
  }
}
