import { SERVER_TEST_PACKAGE, type Status } from '../../system/automation-server.ts';
import { asLines, Failure, type Outcome, type Process } from '../process.ts';
import { required } from '../service.ts';

export async function instrument({ name, args, system, stdout, signal }: Process): Promise<Outcome> {
  const component = required(args.at(-1), name);
  const [packageName = '', runner] = component.split('/');
  const fail = async (cause: string): Promise<never> => {
    await stdout(printed({ code: -1, fields: { Error: cause, id: 'ActivityManagerService' }, isLast: false }));
    throw new Failure(`android.util.AndroidException: INSTRUMENTATION_FAILED: ${component}`);
  };
  const test = system.packages.get(packageName);
  const declared = test?.manifest.instrumentations.find(
    ({ className }) => !runner || [runner, packageName + runner].includes(className),
  );
  if (!test || !declared) return fail(`Unable to find instrumentation info for: ComponentInfo{${component}}`);
  const target = system.packages.get(declared.targetPackage);
  if (!target) return fail(`Unable to find instrumentation target package: ${declared.targetPackage}`);

  const waits = args.includes('-w');
  const isAppium = packageName === SERVER_TEST_PACKAGE;
  let printing: Promise<unknown> = Promise.resolve();
  const onStatus = (status: Status): void => {
    if (waits) printing = printing.then(() => stdout(printed(status))).catch(() => {});
  };
  const guest = {
    test: system.packages.forHost(test),
    target: system.packages.forHost(target),
    runner: declared.className,
    options: Object.fromEntries(args.flatMap((arg, at) => (arg === '-e' ? [args.slice(at + 1, at + 3)] : []))),
  };
  const run = await (isAppium ? system.server.start() : system.server.startGuest(guest, onStatus));
  if (!waits) return 0;
  if (isAppium) await stdout('\nio.appium.uiautomator2.server.test.AppiumUiAutomator2Server:');
  // On a device, the server's link to the screen lives in this command's process, and dies with it.
  const hangUp = (): void => void system.server.stop(run).catch(() => {});
  if (signal.aborted) hangUp();
  signal.addEventListener('abort', hangUp);
  const how = await run.ended;
  signal.removeEventListener('abort', hangUp);
  if (how === 'killed') onStatus({ code: 0, fields: { shortMsg: 'Process crashed.' }, isLast: true });
  await printing;
  return isAppium && how === 'finished' ? ['.', '', 'OK (1 test)', ''] : 0;
}

/** As `am instrument -r` prints it. */
function printed({ code, fields, isLast }: Status): string {
  const [field, end] = isLast ? ['RESULT', 'CODE'] : ['STATUS', 'STATUS_CODE'];
  const lines = Object.entries(fields).map(([key, value]) => `INSTRUMENTATION_${field}: ${key}=${value}`);
  return asLines([...lines, `INSTRUMENTATION_${end}: ${code}`]);
}
