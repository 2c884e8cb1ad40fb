import { once } from 'node:events';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';

async function startBackend() {
  const server = execa(process.execPath, [packagePath('sample-android-app/backend/server.mjs')], {
    env: { PARCOURS_PORT_BASE: '0' },
    reject: false,
  });
  onTestFinished(() => void server.kill());
  const url = String((await once(server.stdout, 'data'))[0]).trim();
  return {
    url,
    post: async (body: string) => (await fetch(url, { method: 'POST', body })).status,
    list: async () => (await fetch(url)).json(),
  };
}

test('the back end listens on loopback, and counts an order sent twice as one', async () => {
  const { url, post, list } = await startBackend();
  const order = { id: 'a', lines: [{ product: 'Comté', quantity: 1 }], totalCents: 650 };
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect([await post(JSON.stringify(order)), await post(JSON.stringify(order))]).toEqual([201, 201]);
  expect(await list()).toEqual({ count: 1, orders: [order] });
});

test('the back end refuses what is not an order, and keeps none of it', async () => {
  const { post, list } = await startBackend();
  for (const body of ['', '{', 'null', '{"id":"a"}']) expect(await post(body)).toBe(400);
  expect(await list()).toEqual({ count: 0, orders: [] });
});
