import { createPublicKey, type KeyObject, publicDecrypt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** adb signs the token as if it were a SHA-1 digest, so the signature holds this ASN.1 header and then the token. */
const SHA1_DIGEST_INFO = Buffer.from('3021300906052b0e03021a05000414', 'hex');

export function isSignedBy(key: KeyObject, token: Buffer, signature: Buffer): boolean {
  try {
    return publicDecrypt(key, signature).equals(Buffer.concat([SHA1_DIGEST_INFO, token]));
  } catch {
    return false;
  }
}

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
