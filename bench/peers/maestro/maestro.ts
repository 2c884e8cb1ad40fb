// Maestro, with its driver left installed and its wait after a tap turned off.
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { findJava } from '../../../src/embedded/toolchain/java.ts';
import { SHORT_LIVED_JVM } from '../../../src/embedded/toolchain/tool.ts';
import { cached, digest } from '../../../src/support/cache.ts';
import { packagePath } from '../../../src/support/package.ts';
import type { Job } from '../clients/play.ts';
import type { Step, Target } from '../flows.ts';

type Command = [name: string, options: object];

/** Returns how to run a job, given the adb server's port. */
export async function maestroCommand(adbPort: string): Promise<(job: Job) => string[]> {
  const { java, javac } = await findJava();
  const [pom, source] = [packagePath('bench/peers/maestro/pom.xml'), packagePath('bench/peers/maestro/Play.java')];
  const folder = await cached(`maestro/${digest(readFileSync(pom), readFileSync(source))}`, async (into) => {
    const options = { timeout: 600_000 };
    await execa('mvn', ['-B', '-q', '-f', pom, 'dependency:copy-dependencies', `-DoutputDirectory=${into}`], options);
    await execa(javac, ['-proc:none', '-cp', join(into, '*'), '-d', into, source], options);
  });
  const program = [java, ...SHORT_LIVED_JVM, '-cp', [folder, join(folder, '*')].join(delimiter), 'Play'];

  return ({ suite: { appId, activity, flows }, screenshots, out }) => {
    const files = Object.entries(flows).map(([name, steps]) => {
      const commands = steps.flatMap((step, index) => {
        const all = commandsOf(step, screenshots ? [['takeScreenshot', { path: `${name}-${index}` }]] : []);
        return all.map(([key, options], at) => ({
          [key]: at < all.length - 1 ? options : { ...options, label: 'step' },
        }));
      });
      const file = join(out, `${name}.yaml`);
      writeFileSync(file, `${stringify({ appId })}---\n${stringify(commands)}`);
      return file;
    });
    return [...program, adbPort, `${appId}/${activity}`, ...files];
  };
}

/** It has no way to hold an absence, so it is spared that second. */
function commandsOf(step: Step, picture: Command[]): Command[] {
  if (step.kind === 'back') return [...picture, ['back', {}]];
  const selector = selectorOf(step.target);
  const tap: Command = ['tapOn', { ...selector, waitToSettleTimeoutMs: 0 }];
  switch (step.kind) {
    case 'tap':
      return [...picture, tap];
    case 'type': {
      const text = `${step.text}|•{${step.text.length}}`;
      return [...picture, tap, ['inputText', { text: step.text }], ['assertVisible', { ...selector, text }]];
    }
    case 'see':
      return [['assertVisible', selector], ...picture];
    case 'absent':
      return [['assertNotVisible', selector], ...picture];
  }
}

/** `text` also matches a description. */
function selectorOf({ label, id }: Target): object {
  return id ? { id } : { text: label };
}
