import { afterAll, describe, expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { type Service, startAppium } from '../support/appium.ts';
import { sampleApk } from '../support/apps.ts';
import { newRunFolder, outcomeOf, runOnDevice } from '../support/runs.ts';
import { deviceContract, driverContract, useSession } from './contract.ts';

let appium: Service;
afterAll(() => appium?.stop());

describe('webdriver, on a real Appium server', () => {
  const harness = useSession('webdriver', async ({ serial, env }) => {
    appium = await startAppium(serial, env, newRunFolder());
    return { webdriverUrl: appium.url, capabilities: {} };
  });
  driverContract('webdriver', harness);
  deviceContract(harness);
});

test("the sample's essential journeys pass through Appium", async () => {
  const flags = ['--driver', 'webdriver', '--webdriver-url', appium.url, '--wait', '30s', '--step-timeout', '2m'];
  const { run, exitCode } = await runOnDevice([
    packagePath('journeys'),
    '--tag',
    'essentiel',
    '--apk',
    await sampleApk(),
    ...flags,
  ]);
  expect(new Set(run.journeys.map(outcomeOf))).toEqual(new Set(['passed']));
  expect(exitCode).toBe(0);
});
