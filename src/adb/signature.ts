import { createPrivateKey, type KeyObject, privateEncrypt, publicDecrypt } from 'node:crypto';

/** adb signs the token as if it were a SHA-1 digest, so the signature holds this ASN.1 header and then the token. */
const SHA1_DIGEST_INFO = Buffer.from('3021300906052b0e03021a05000414', 'hex');

/** `privateKey` is PKCS#8 DER. */
export function sign(privateKey: Buffer, token: Uint8Array): Buffer {
  const key = createPrivateKey({ key: privateKey, format: 'der', type: 'pkcs8' });
  return privateEncrypt(key, Buffer.concat([SHA1_DIGEST_INFO, token]));
}

export function isSignedBy(key: KeyObject, token: Buffer, signature: Buffer): boolean {
  try {
    return publicDecrypt(key, signature).equals(Buffer.concat([SHA1_DIGEST_INFO, token]));
  } catch {
    return false;
  }
}
