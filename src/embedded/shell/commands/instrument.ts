import { SERVER_TEST_PACKAGE } from '../../system/automation-server.ts';
import { asLines, Failure, type Outcome, type Process } from '../process.ts';
import { required } from '../service.ts';

export async function instrument({ name, args, system, stdout, signal }: Process): Promise<Outcome> {
  const target = required(args.at(-1), name);
  const [packageName = '', runner] = target.split('/');
  const fail = async (cause: string): Promise<never> => {
    const status = [`Error=${cause}`, 'id=ActivityManagerService'].map((field) => `INSTRUMENTATION_STATUS: ${field}`);
    await stdout(asLines([...status, 'INSTRUMENTATION_STATUS_CODE: -1']));
    throw new Failure(`android.util.AndroidException: INSTRUMENTATION_FAILED: ${target}`);
  };
  const declared = system.packages
    .get(packageName)
    ?.manifest.instrumentations.find(({ className }) => !runner || [runner, packageName + runner].includes(className));
  if (!declared) return fail(`Unable to find instrumentation info for: ComponentInfo{${target}}`);
  if (!system.packages.get(declared.targetPackage)) {
    return fail(`Unable to find instrumentation target package: ${declared.targetPackage}`);
  }
  if (packageName !== SERVER_TEST_PACKAGE) {
    const cause = "the embedded device runs no instrumentation but Appium's UiAutomator2 server";
    system.log.deviceFault(packageName, cause);
    return fail(cause);
  }

  const run = await system.server.start();
  if (!args.includes('-w')) return 0;
  await stdout('\nio.appium.uiautomator2.server.test.AppiumUiAutomator2Server:');
  // On a device, the server's link to the screen lives in this command's process, and dies with it.
  const hangUp = (): void => void system.server.stop(run).catch(() => {});
  if (signal.aborted) hangUp();
  signal.addEventListener('abort', hangUp);
  const how = await run.ended;
  signal.removeEventListener('abort', hangUp);
  return how === 'finished'
    ? ['.', '', 'OK (1 test)', '']
    : ['INSTRUMENTATION_RESULT: shortMsg=Process crashed.', 'INSTRUMENTATION_CODE: 0'];
}
