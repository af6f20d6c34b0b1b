// The format of `ssh-keygen -Y sign`, which git uses for commits. What it signs starts with `SSHSIG`,
// and our own messages never do, so neither kind of signature can pass for the other.
import { createHash, sign, verify } from 'node:crypto';
import { isPublicKey, keyObjectOf, type PublicKey } from './public-key.js';
import { PRIVATE_KEYS, type Signer } from './signature.js';

const MAGIC = Buffer.from('SSHSIG');
const VERSION = Buffer.from([0, 0, 0, 1]);
const TYPE = 'ssh-ed25519';
const SIGNATURE_BYTES = 64;

/** An armoured signature with no final line end. Git's namespace is `git`. */
export function signSsh(signer: Signer, namespace: string, message: string | Uint8Array): string {
  const privateKey = PRIVATE_KEYS.get(signer);
  if (!privateKey) throw new TypeError('signSsh needs a signer that @m2/signing made');
  return armoured(signer.publicKey, namespace, sign(null, signedPart(namespace, message), privateKey));
}

/** Accepts only the exact form that `signSsh` and OpenSSH write, so a signature can carry nothing else. */
export function isSshSignedBy(
  key: string,
  namespace: string,
  message: string | Uint8Array,
  signature: string,
): boolean {
  if (!isPublicKey(key)) return false;
  const bytes = Buffer.from(signature.split('\n').slice(1, -1).join(''), 'base64').subarray(-SIGNATURE_BYTES);
  return (
    armoured(key, namespace, bytes) === signature &&
    verify(null, signedPart(namespace, message), keyObjectOf(key), bytes)
  );
}

function signedPart(namespace: string, message: string | Uint8Array): Buffer {
  const digest = createHash('sha512').update(message).digest();
  return Buffer.concat([MAGIC, strings(namespace, '', 'sha512', digest)]);
}

function armoured(key: PublicKey, namespace: string, signature: Buffer): string {
  const fields = strings(keyBlob(key), namespace, '', 'sha512', strings(TYPE, signature));
  const text = Buffer.concat([MAGIC, VERSION, fields]).toString('base64');
  const lines = text.match(/.{1,70}/g) ?? [];
  return ['-----BEGIN SSH SIGNATURE-----', ...lines, '-----END SSH SIGNATURE-----'].join('\n');
}

function keyBlob(key: PublicKey): Buffer {
  return strings(TYPE, Buffer.from(key.slice(key.indexOf(':') + 1), 'hex'));
}

/** Each value after its length. */
function strings(...values: readonly (string | Buffer)[]): Buffer {
  return Buffer.concat(
    values.flatMap((value) => {
      const [length, bytes] = [Buffer.alloc(4), Buffer.from(value)];
      length.writeUInt32BE(bytes.length);
      return [length, bytes];
    }),
  );
}
