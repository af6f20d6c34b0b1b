import { createPrivateKey, type KeyObject } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { createKeyFile, damagedKeyFile, readKeyFile } from './key-file.js';
import { listKeys } from './registered-keys.js';
import { newPrivateKey, type Signer, signerOf } from './signature.js';

const FILE = 'private-key.json';
const ENCODING = { format: 'der', type: 'pkcs8' } as const;

/** The signer of this user on this machine. Its key is made on first use, and never replaced. */
export function openOwnSigner(configDir: string): Signer {
  const path = join(configDir, FILE);
  if (!existsSync(path)) createKeyFile(path, 'm2-private-key', newPrivateKey().toString('base64'));
  if (process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0) {
    throw new M2Error('refused', `other users have access to the private key in ${path}`, {
      remedy: 'Give it the mode 600. If someone may have read it, delete it, and m2 makes a new key.',
    });
  }
  const key = decode(readKeyFile(path, 'm2-private-key') ?? '');
  if (key?.asymmetricKeyType !== 'ed25519') throw damagedKeyFile(path);
  return signerOf(key);
}

/** The keys whose signatures count on this machine: those that were registered, and its own if it has one. */
export function believedKeys(configDir: string): string[] {
  const own = existsSync(join(configDir, FILE)) ? [openOwnSigner(configDir).publicKey] : [];
  return [...own, ...listKeys(configDir).map(({ key }) => key)];
}

function decode(text: string): KeyObject | undefined {
  try {
    return createPrivateKey({ key: Buffer.from(text, 'base64'), ...ENCODING });
  } catch {
    return undefined;
  }
}
