import { createPublicKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The public keys of the user's adb. Read them at each connection: adb makes its key the first time that it runs. */
export async function userPublicKeys(): Promise<KeyObject[]> {
  const { ANDROID_USER_HOME, ADB_VENDOR_KEYS } = process.env;
  const privateKeyPaths = [
    join(homedir(), '.android', 'adbkey'),
    ...(ANDROID_USER_HOME ? [join(ANDROID_USER_HOME, 'adbkey')] : []),
    ...(ADB_VENDOR_KEYS ? ADB_VENDOR_KEYS.split(delimiter) : []),
  ];
  const keys = await Promise.allSettled(
    privateKeyPaths.map(async (path) => parsePublicKey(await readFile(`${path}.pub`, 'utf8'))),
  );
  return keys.flatMap((key) => (key.status === 'fulfilled' ? key.value : []));
}

/** Android's own layout, in base64: two words, the modulus, a table for fast maths, the exponent. All little-endian. */
function parsePublicKey(text: string): KeyObject {
  const bytes = Buffer.from(text.trim().replace(/\s.*/s, ''), 'base64');
  const number = (start: number, end: number): string => bytes.subarray(start, end).reverse().toString('base64url');
  return createPublicKey({ format: 'jwk', key: { kty: 'RSA', n: number(8, 264), e: number(520, 524) } });
}
