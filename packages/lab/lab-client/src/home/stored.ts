import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { replaceFile } from '@m2/files';
import { normalizeText, tryParseJson } from '@m2/text';

/** Of every file in a computer's folder. */
export const STORED_VERSION = 1;

/** Undefined if there is no such file. */
export function readStored<Value>(path: string): Value | undefined {
  if (!existsSync(path)) return undefined;
  const stored = tryParseJson(normalizeText(readFileSync(path, 'utf8'))) as { version?: unknown } | undefined;
  if (typeof stored?.version !== 'number')
    throw new M2Error('refused', `${path} is damaged`, { remedy: 'Restore it, or move it away.' });
  if (stored.version > STORED_VERSION) {
    const message = `${path} has version ${stored.version}, and this lemma reads ${STORED_VERSION}`;
    throw new M2Error('refused', message, { remedy: 'Upgrade lemma.' });
  }
  return stored as Value;
}

export function writeStored(path: string, value: object): Promise<void> {
  return writeDurably(path, `${JSON.stringify({ ...value, version: STORED_VERSION }, null, 2)}\n`);
}

/** Once this resolves, the file outlasts a loss of power. */
export async function writeDurably(path: string, content: string | Uint8Array): Promise<void> {
  await replaceFile(path, (draft) => writeFileSync(draft, content, { flag: 'wx', flush: true }));
  const folder = openSync(dirname(path), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** In the order of their names. */
export function filesIn(folder: string, suffix: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith(suffix))
    .sort()
    .map((name) => join(folder, name));
}
