import { describe, expect, test } from 'vitest';
import { APP, buttons, runScripted, ScriptedDevice } from '../support/scripted-device.ts';

const SHOP = buttons(['Pay', 'Cart']);
const HOLDS = ['Verify that "Pay" is shown'];
const FAILS = ['Verify that "Receipt" is shown'];
const policy = { waitMs: 100 };

function unplugging(name: string): ScriptedDevice {
  return new ScriptedDevice((device) => {
    device.unplugged = true;
    return undefined;
  }, name);
}

describe.concurrent('the queue', () => {
  test('moves a lost device’s journeys to the others, even one that had run out of work', async () => {
    const { attempts, error } = await runScripted([new ScriptedDevice(() => SHOP), unplugging('lost')], [HOLDS, HOLDS]);
    expect(attempts.toSorted()).toEqual(['j0 passed', 'j1 error', 'j1 passed']);
    expect(error).toBeUndefined();
  });

  test('stops the run when the last device is lost', async () => {
    const { attempts, error } = await runScripted([unplugging('only')], [HOLDS, HOLDS]);
    expect(attempts).toEqual(['j0 error']);
    expect(error?.message).toBe('only is offline');
  });

  test('retries a journey until it passes, and no more than asked', async () => {
    const device = new ScriptedDevice(({ launches }) => (launches === 2 ? buttons(['Receipt']) : SHOP));
    const { attempts } = await runScripted([device], [FAILS, FAILS], { retries: 2, policy });
    expect(attempts).toEqual(['j0 failed', 'j0 passed', 'j1 failed', 'j1 failed', 'j1 failed']);
  });

  test('skips the rest after a failure, when it bails', async () => {
    const { attempts } = await runScripted([new ScriptedDevice(() => SHOP)], [HOLDS, FAILS, HOLDS], {
      bail: true,
      policy,
    });
    expect(attempts).toEqual(['j0 passed', 'j1 failed', 'j2 skipped']);
  });

  test.each([
    { physical: false, id: undefined, reset: false, cleared: true },
    { physical: true, id: undefined, reset: false, cleared: false },
    { physical: false, id: APP, reset: false, cleared: false },
    { physical: true, id: APP, reset: true, cleared: true },
  ])(
    'physical $physical, --app $id, --reset $reset: data cleared is $cleared',
    async ({ physical, id, reset, cleared }) => {
      const device = new ScriptedDevice(() => SHOP);
      device.physical = physical;
      const { attempts } = await runScripted([device], [HOLDS], { app: { apks: ['shop.apk'], id, reset } });
      expect(attempts).toEqual(['j0 passed']);
      expect(device.calls.includes('clearData')).toBe(cleared);
      expect(device.calls).not.toContain('grantPermissions');
      expect(device.calls.at(-1)).toBe('close');
    },
  );
});
