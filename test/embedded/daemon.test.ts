import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { daemonLink } from '../../src/adb/daemon-link.ts';
import { queryOn } from '../../src/adb/shell.ts';
import { startDaemon } from '../../src/embedded/adbd/daemon.ts';
import { encodeHeader, type Packet, readPacket, words } from '../../src/embedded/adbd/packet.ts';
import { connectOnLoopback, listenOnLoopback } from '../../src/embedded/adbd/sockets.ts';
import { ByteReader } from '../../src/embedded/byte-reader.ts';
import { Deadline } from '../../src/support/deadline.ts';
import { newKeys, systemWithoutJvm } from './stand-in-device.ts';

const keys = newKeys();

async function daemon() {
  const device = systemWithoutJvm();
  const { port, close } = await startDaemon(device.system, 0, keys.publicKey);
  const deadline = new Deadline(50_000, { en: 'the test', fr: 'test' });
  const link = await daemonLink(
    { port, privateKey: keys.privateKey.export({ type: 'pkcs8', format: 'der' }) },
    deadline,
  );
  onTestFinished(() => {
    link.close();
    close();
    deadline.release();
  });
  const open = (service: string) => link.open(service, deadline.signal);
  return { ...device, port, open, query: (command: string) => queryOn(link)(command, deadline) };
}

const encodePacket = (one: Packet) => Buffer.concat([encodeHeader(one, true), one.payload]);

function packet(command: string, arg0: number, arg1: number, payload: string | Buffer) {
  return encodePacket({ command, arg0, arg1, payload: Buffer.from(payload) });
}

function syncRequest(id: string, payload: string) {
  return Buffer.concat([Buffer.from(id), words(Buffer.byteLength(payload)), Buffer.from(payload)]);
}

test('reads back any packets, however the network cuts them', async () => {
  const word = fc.nat(2 ** 32 - 1);
  const payload = fc.uint8Array().map((bytes) => Buffer.from(bytes));
  const packets = fc.array(fc.record({ command: fc.constantFrom('OPEN', 'WRTE'), arg0: word, arg1: word, payload }));
  const property = fc.asyncProperty(packets, fc.integer({ min: 1, max: 60 }), async (sent, size) => {
    const bytes = Buffer.concat(sent.map(encodePacket));
    const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    const reader = new ByteReader(chunks);
    const received: Packet[] = [];
    for (let one = await readPacket(reader); one; one = await readPacket(reader)) received.push(one);
    expect(received).toEqual(sent);
  });
  await fc.assert(property, { seed: 7 });
});

test('serves nothing to a client that has not signed its token', async () => {
  const { port, sh } = await daemon();
  const socket = await connectOnLoopback(port);
  const open = packet('OPEN', 1, 0, 'shell:touch /sdcard/ran\0');
  const hello = packet('CNXN', 0x01000001, 4096, 'host::');
  socket.write(
    Buffer.concat([
      open,
      hello,
      open,
      packet('AUTH', 3, 0, 'my key'),
      open,
      packet('AUTH', 2, 0, randomBytes(256)),
      open,
      hello,
    ]),
  );
  const reader = new ByteReader(socket);
  const answers = [await readPacket(reader), await readPacket(reader), await readPacket(reader)];
  socket.destroy();
  expect(answers.map((answer) => answer?.command)).toEqual(['AUTH', 'AUTH', 'AUTH']);
  expect((await sh('ls /sdcard/ran')).status).toBe(1);
});

test('drops a client that sends noise, and serves the others', async () => {
  const { port, query } = await daemon();
  const oversized = Buffer.concat([packet('CNXN', 1, 1, '').subarray(0, 12), words(2 ** 31, 0, ~0x4e584e43)]);
  for (const noise of [Buffer.from('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n'), oversized]) {
    const socket = await connectOnLoopback(port);
    socket.write(noise);
    await once(socket.resume(), 'close');
  }
  expect(await query('echo out; echo err >&2; exit 3')).toEqual({ stdout: 'out\n', stderr: 'err\n', exitCode: 3 });
});

test('merges both outputs for older clients', async () => {
  const { open } = await daemon();
  expect(await text(await open('shell:echo out; echo err >&2'))).toBe('out\nerr\n');
});

test('acts as a terminal when it is given no command', async () => {
  const stream = await (await daemon()).open('shell:');
  stream.write('echo ax\x7fb\rexit\r');
  expect(await text(stream)).toMatch(/^embedded:\/ \$ echo ax.*\r\nab\r\n/s);
});

test('carries large streams both ways, while another one is not being read', async () => {
  const { open, query } = await daemon();
  const bytes = randomBytes(5_000_000);
  const upload = await open(`exec:head -c ${bytes.length} > /sdcard/big; echo done`);
  upload.write(bytes);
  expect(await text(upload)).toBe('done\n');
  const download = await open('exec:cat /sdcard/big');
  expect((await query('echo alive')).stdout).toBe('alive\n');
  expect((await buffer(download)).equals(bytes)).toBe(true);
});

test('reaches no port of this machine', async () => {
  const { open } = await daemon();
  const other = await listenOnLoopback(0, (socket) => socket.end('reached'));
  onTestFinished(other.close);
  for (const service of [`tcp:${other.port}`, `tcp:127.0.0.1:${other.port}`, 'tcp:6790', 'localfilesystem:/sdcard/s']) {
    await expect(open(service)).rejects.toThrow();
  }
});

test('carries a reversed port to the client, until it is removed', async () => {
  const { open, system } = await daemon();
  const backend = await listenOnLoopback(0, (socket) => socket.on('data', (data) => socket.end(`got ${data}`)));
  onTestFinished(backend.close);
  const request = `reverse:forward:norebind:tcp:8080;tcp:${backend.port}`;
  expect(await text(await open(request))).toMatch(/^OKAY/);
  expect(await text(await open(request))).toMatch(/^FAIL....cannot rebind/);
  const app = await connectOnLoopback(system.configuration.reversedPorts[8080]!);
  app.write('ping');
  expect(await text(app)).toBe('got ping');
  expect(await text(await open('reverse:killforward:tcp:8080'))).toBe('OKAY');
  expect(system.configuration.reversedPorts).toEqual({});
});

test('keeps file transfers inside the device', async () => {
  const { open, outside } = await daemon();
  const ask = async (...requests: Buffer[]) => {
    const stream = await open('sync:');
    stream.write(Buffer.concat([...requests, syncRequest('QUIT', '')]));
    return text(stream);
  };
  const push = (target: string) =>
    ask(syncRequest('SEND', target), syncRequest('DATA', outside), syncRequest('DONE', ''));
  for (const path of ['../secret.txt', '/sdcard/../../secret.txt', `${outside}/secret.txt`]) {
    expect(await ask(syncRequest('RECV', path))).toMatch(/^FAIL.*No such file or directory$/s);
    expect(await push(`${path}.new,33188`)).toMatch(/^FAIL.*Read-only file system$/s);
  }
  expect(await push(`/sdcard/link,${0o120777}`)).toMatch(/^FAIL.*Permission denied$/s);
  expect(await ask(syncRequest('LIST', '/..'))).not.toContain('secret');
  expect(await push('/sdcard/a,b,33188')).toMatch(/^OKAY/);
  expect(readdirSync(outside).sort()).toEqual(['root', 'secret.txt']);
});

test('leaves no half of a file whose transfer was cut', async () => {
  const { open, sh } = await daemon();
  const stream = await open('sync:');
  stream.write(Buffer.concat([syncRequest('SEND', '/sdcard/cut,33188'), syncRequest('DATA', 'half')]));
  await expect.poll(async () => (await sh('cat /sdcard/cut')).stdout, { timeout: 30_000 }).toBe('half');
  stream.destroy();
  await expect.poll(async () => (await sh('cat /sdcard/cut')).status, { timeout: 30_000 }).toBe(1);
});
