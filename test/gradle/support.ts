import { chmodSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../src/support/package.ts';
import { shellReply } from '../support/adb-proxy.ts';
import { EMULATOR_PROPERTIES, scriptedAdb } from '../support/scripted-adb.ts';

export const STAND_IN_ENGINE = `'${process.execPath}' '${packagePath('test/gradle/stand-in/engine.mjs')}'`;

export function writeScript(file: string, body: string): void {
  writeFileSync(file, `#!/bin/sh\n${body}\n`);
  chmodSync(file, 0o755);
}

/** Makes a scripted adb server, with these devices, that of this process and its children. */
export function adbWith(devices: Record<string, 'emulator' | 'phone'>) {
  const list = Object.keys(devices)
    .map((serial) => `${serial} device\n`)
    .join('');
  const properties = { emulator: EMULATOR_PROPERTIES, phone: EMULATOR_PROPERTIES.replace('qemu]: [1', 'qemu]: [0') };
  let chosen = '';
  const choose = (request: string): undefined => {
    chosen = request.slice('host:transport:'.length);
  };
  return scriptedAdb([
    [/^host:devices/, { reply: `${list.length.toString(16).padStart(4, '0')}${list}` }],
    [/^host:transport:/, choose],
    [/getprop/, () => shellReply(properties[devices[chosen] ?? 'emulator'])],
  ]);
}
