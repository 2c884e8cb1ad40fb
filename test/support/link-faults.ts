// Short runs of the real CLI through a proxy that stalls, cuts or garbles the adb link at a point that a seed chooses.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type AdbProxy, DAMAGES, startAdbProxy } from './adb-proxy.ts';
import type { AdbEnv } from './adb-server.ts';
import { awkwardApk } from './apps.ts';
import { journeyXml, parcours } from './cli.ts';
import { outcomeOf, readRun } from './runs.ts';

/** Two that a sound link passes, and two that it fails: by what the tree shows, and by what the log shows. */
export const JOURNEYS = [
  {
    verdict: 'passed',
    steps: ['Taper sur « Stockage ».', 'Taper sur « Incrémenter ».', 'Vérifier que « préférences=1 » est affiché.'],
  },
  {
    verdict: 'passed',
    steps: ['Taper sur « Champs ».', 'Saisir « Éloïse » dans « Prénom ».', 'Vérifier que « Éloïse » est affiché.'],
  },
  { verdict: 'failed', steps: ['Taper sur « Stockage ».', 'Vérifier que « Incrémenter » n’est pas affiché.'] },
  { verdict: 'failed', steps: ['Taper sur « Plantage ».', 'Taper sur « Planter ».'] },
];
type ShortJourney = (typeof JOURNEYS)[number];

export interface Target {
  serial: string;
  env: AdbEnv;
}

export interface Trial {
  /** What was done to the link; missing when the run never came to the chosen point. */
  fault?: string;
  status?: string;
  outcome: string;
  /** The promises that the run broke. */
  wrongs: string[];
  requests: string[];
  durationMs: number;
}

/** A proxy in front of the target's adb server, and the variables that send a run through it. */
export async function proxyFor({ env }: Target): Promise<{ proxy: AdbProxy; env: AdbEnv }> {
  const proxy = await startAdbProxy(Number(env.ANDROID_ADB_SERVER_PORT));
  return { proxy, env: { ...env, ANDROID_ADB_SERVER_PORT: `${proxy.port}`, ADB_SERVER_SOCKET: `tcp:${proxy.port}` } };
}

/** With no fault. Its requests are the points that a seed can choose, and its length sets the deadlines. */
export async function soundTrial(target: Target, journey: ShortJourney): Promise<Trial> {
  const trial = await runThroughProxy(target, journey, 120_000, () => {});
  if (trial.status !== journey.verdict) throw new Error(`With a sound link: ${trial.outcome}`);
  return trial;
}

export async function faultyTrial(target: Target, journey: ShortJourney, sound: Trial, seed: number): Promise<Trial> {
  const random = createHash('sha512').update(`${seed}`).digest();
  const pick = <T>(choices: readonly T[], draw: number): T =>
    choices[random.readUInt16LE(2 * draw) % choices.length] as T;
  // Each kind of request is as likely as the others, or nearly every fault would land on a tree.
  const points = sound.requests.map(kindOf).filter((kind) => !/^tcp:|am instrument/.test(kind));
  const kind = pick([...new Set(points)].sort(), 0);
  let toSkip = pick([...Array(Math.ceil(points.filter((each) => each === kind).length * 0.8)).keys()], 1);
  const damage = pick([...DAMAGES, 'drop'] as const, 2);
  const noise = random.subarray(16, 16 + pick([8, 16, 32], 3));
  let fault: string | undefined;

  const trial = await runThroughProxy(target, journey, 2000 + 2 * sound.durationMs, (proxy) => {
    proxy.treat = (request) => {
      if (kindOf(request) !== kind || toSkip-- !== 0) return undefined;
      fault = `${damage} ${kind}`;
      if (damage !== 'drop') return { damage, at: random.readUInt8(8) / 256, noise };
      setTimeout(proxy.dropConnections, random.readUInt8(8) % 20);
      return undefined;
    };
  });
  const inputs = ({ requests }: Trial): number =>
    requests.filter((request) => /^POST \S+\/actions /.test(request)).length;
  if (inputs(trial) > inputs(sound)) trial.wrongs.push('repeated input');
  if (trial.status === 'passed' && journey.verdict === 'failed') trial.wrongs.push('false pass');
  if (trial.status === 'failed' && trial.outcome.split(':')[0] !== sound.outcome.split(':')[0])
    trial.wrongs.push('false failure');
  return { ...trial, fault };
}

function kindOf(request: string): string {
  return (request.split(' HTTP/')[0] ?? '')
    .replace(/[\da-f-]{36}|[\d.]{3,}/g, '*')
    .replace('shell,v2,raw:', '')
    .slice(0, 90);
}

/** Beyond its deadline a run may still take its last picture, clean up and write its report. */
const GRACE_MS = 40_000;

async function runThroughProxy(
  target: Target,
  { steps }: ShortJourney,
  limitMs: number,
  rig: (proxy: AdbProxy) => void,
): Promise<Trial> {
  const { proxy, env } = await proxyFor(target);
  const cwd = mkdtempSync(join(tmpdir(), 'parcours-link-'));
  const out = join(cwd, 'out');
  writeFileSync(join(cwd, 'short.journey.xml'), journeyXml(steps));
  const limits = ['--run-timeout', `${Math.ceil(limitMs / 1000)}s`, '--step-timeout', `${Math.ceil(limitMs / 2000)}s`];
  const args = [
    'run',
    'short.journey.xml',
    '--apk',
    await awkwardApk(),
    '--device',
    target.serial,
    '--out',
    out,
    ...limits,
  ];
  rig(proxy);
  try {
    const { timedOut, all, durationMs } = await parcours(args, { cwd, env, timeout: Math.ceil(limitMs) + GRACE_MS });
    const [journey] = existsSync(join(out, 'index.html')) ? readRun(out).journeys : [];
    const wrongs = [timedOut && 'hang', !journey && 'no report', /^\s+at .*dist\//m.test(all) && 'stack trace'];
    const outcome = journey ? outcomeOf(journey) : all;
    return {
      status: journey?.status,
      outcome,
      wrongs: wrongs.filter((wrong) => wrong !== false),
      requests: proxy.requests,
      durationMs,
    };
  } finally {
    proxy.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
