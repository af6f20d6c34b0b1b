// A backup is gzip of lines of JSON: a head with the lab's two files, a line for each row, and their count.
// It is the same for both databases, so it also moves a lab from one to the other.
import { createReadStream, createWriteStream, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { M2Error } from '@m2/diagnostics';
import { replaceFile, writeFileAtomic } from '@m2/files';
import type { PublicKey } from '@m2/signing';
import type { Core } from './core.js';
import { CONFIGURATION_FILE, configurationText, KEY_FILE, readSigner } from './folder.js';
import { createStore, fillFolder } from './init.js';
import { TABLE_NAMES, type TableName } from './store/schema.js';

const HEAD = { format: 'lemma-lab backup', version: 1 };

interface Head {
  readonly format?: string;
  readonly version: number;
  readonly configuration: Parameters<typeof configurationText>[0];
  readonly keyFile: string;
}

/** Returns how many rows it wrote. */
export async function writeBackup({ folder, store }: Core, path: string): Promise<number> {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const configuration = JSON.parse(read(CONFIGURATION_FILE).trim());
  let rows = 0;
  async function* lines() {
    yield `${JSON.stringify({ ...HEAD, configuration, keyFile: read(KEY_FILE) })}\n`;
    for await (const row of store.snapshot()) {
      rows += 1;
      yield `${JSON.stringify(row)}\n`;
    }
    yield `${JSON.stringify({ rows })}\n`;
  }
  if (existsSync(path))
    throw new M2Error('refused', `${path} exists`, { remedy: 'Give each backup a new name.' });
  await replaceFile(path, (draft) =>
    pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true })),
  );
  return rows;
}

/** Makes a lab from a backup, in a folder that is empty or absent. A damaged backup leaves nothing behind. */
export async function restoreLab(
  path: string,
  folder: string,
  { databaseUrl }: { readonly databaseUrl?: string | undefined } = {},
): Promise<{ key: PublicKey; rows: number }> {
  if (!existsSync(path)) throw new M2Error('not_found', `there is no file ${path}`);
  const lines = linesOf(path);
  const head = (await lines.next()).value as Head | undefined;
  try {
    if (head?.format !== HEAD.format) throw damaged(path, 'it has no head');
    if (head.version !== HEAD.version) {
      const message = `${path} has version ${head.version}, and this lemma-lab reads ${HEAD.version}`;
      throw new M2Error('unavailable', message, { remedy: 'Upgrade lemma-lab.' });
    }
    const text = configurationText({ ...head.configuration, database: databaseUrl ? 'postgres' : 'sqlite' });
    return await fillFolder(folder, async () => {
      writeFileSync(join(folder, KEY_FILE), head.keyFile, { mode: 0o600, flush: true });
      const { publicKey: key } = readSigner(folder);
      let rows = 0;
      await createStore(folder, key, databaseUrl, async (db) => {
        for await (const line of lines) {
          if (!Array.isArray(line)) {
            if ((line as { rows?: number } | null)?.rows === rows && (await lines.next()).done) return;
            break;
          }
          const [table, row] = line as [TableName, never];
          if (!TABLE_NAMES.includes(table)) break;
          await db.insertInto(table).values(row).execute();
          rows += 1;
        }
        throw damaged(path, `it breaks off at line ${rows + 2}`);
      });
      writeFileAtomic(join(folder, CONFIGURATION_FILE), text);
      return { key, rows };
    });
  } finally {
    await lines.return();
  }
}

async function* linesOf(path: string): AsyncGenerator<unknown, void> {
  const [file, input] = [createReadStream(path), createGunzip()];
  file.on('error', (error) => input.destroy(error)).pipe(input);
  try {
    // Not readline: from Node 24 on it gives the half line of a cut file, and the stream's error is then uncaught.
    let pending = '';
    for await (const text of input.setEncoding('utf8')) {
      const [first, ...rest] = (text as string).split('\n');
      const lines = [pending + first, ...rest];
      pending = lines.pop() ?? '';
      for (const line of lines) yield JSON.parse(line);
    }
    if (pending) yield JSON.parse(pending);
  } catch (error) {
    // The parser's message could quote the key.
    throw damaged(path, error instanceof SyntaxError ? 'a line is not JSON' : (error as Error).message);
  } finally {
    file.destroy();
  }
}

function damaged(path: string, problem: string): M2Error {
  return new M2Error('invalid', `${path} is not a whole backup of a lab: ${problem}`);
}
