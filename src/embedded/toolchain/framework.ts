import { resolveJars } from './jars.ts';
import type { ToolchainOptions } from './tool.ts';

/** Android 15, as compilers read it. */
export const FRAMEWORK_JAR = 'org.robolectric:android-all:15-robolectric-13954326';
const INSTRUMENTED_JAR = 'org.robolectric:android-all-instrumented:15-robolectric-14663667-2-i7';

export async function frameworkJar(options: ToolchainOptions): Promise<string> {
  return (await resolveJars([FRAMEWORK_JAR], options))[0] as string;
}

/** The same, as Robolectric runs it. */
export async function instrumentedJar(options: ToolchainOptions): Promise<string> {
  return (await resolveJars([INSTRUMENTED_JAR], options))[0] as string;
}
