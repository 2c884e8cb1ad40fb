import { resolveJars } from './jars.ts';
import type { ToolchainOptions } from './tool.ts';

/** Android 15, code and resources, as Robolectric publishes it. */
export async function frameworkJar(options: ToolchainOptions = {}): Promise<string> {
  const [jar] = await resolveJars(['org.robolectric:android-all:15-robolectric-13954326'], options);
  return jar as string;
}
