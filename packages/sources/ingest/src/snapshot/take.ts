import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { checkUrl, openPoliteClient, type PoliteClient } from '@m2/http-client';
import type { SourceDocument } from '@m2/records';
import type { Adapter } from '../adapter.js';
import type { IngestOptions } from '../ingest.js';
import { withJournal } from './journal.js';
import { describeFolder, keepSnapshot, type StoredSnapshot } from './store.js';
import { unpack } from './unpack.js';

export interface Taking {
  readonly root: string;
  readonly source: SourceDocument;
  readonly adapter: Adapter;
  readonly options: IngestOptions;
}

const PAUSE_MS = 1000;
const COMMIT = /(?<=\/)[0-9a-f]{40}(?=[/.]|$)/;
const BRANCH_ARCHIVE = /^(https:\/\/github\.com\/[^/]+\/[^/]+\/archive\/).+(\.tar\.gz|\.zip)$/;

/** Gets the source from the user's path or from its channel, into the cache. `url` is where anyone gets it again. */
export async function takeSnapshot(
  taking: Taking,
): Promise<StoredSnapshot & { readonly url: string | undefined }> {
  const { source, adapter, options } = taking;
  const { cacheDir, from } = options;
  const url = options.url ?? adapter.url;
  mkdirSync(join(cacheDir, 'snapshots'), { recursive: true });
  const scratch = mkdtempSync(join(cacheDir, 'snapshots', '.taking-'));
  try {
    const into = join(scratch, 'files');
    const commit = await fill(taking, url, into);
    const snapshot = describeFolder(into, commit);
    if (snapshot.files.length === 0) {
      const what =
        typeof adapter.reads === 'string' ? adapter.reads : `file that the adapter ${adapter.name} reads`;
      throw new M2Error('refused', `${from ?? url} has no ${what}`, {
        remedy: `Give the top folder of ${source.name || source.id}, or an archive of it.`,
      });
    }
    const pinned =
      commit && BRANCH_ARCHIVE.test(url) ? url.replace(BRANCH_ARCHIVE, `$1${commit}$2`) : undefined;
    // A local copy need not be of the adapter's own repository, so only the user can say where it is from.
    const origin = from && !options.url ? undefined : (pinned ?? url);
    return { ...keepSnapshot(cacheDir, source.id, snapshot), url: origin || undefined };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function fill(taking: Taking, url: string, into: string): Promise<string | undefined> {
  const { adapter, options } = taking;
  const { from, signal } = options;
  const { reads } = adapter;
  if (from && !adapter.gathersFrom?.(from)) return unpack({ from, name: from, reads, into, signal });
  if (url) checkUrl(url, 'any', url);
  let received = 0;
  const client = openPoliteClient({
    pauseMs: adapter.pauseMs ?? PAUSE_MS,
    ...options.pace,
    signal,
    onRetry: options.onRetry,
    onBytes(count) {
      received += count;
      options.onProgress?.('download', received);
    },
  });
  // Only a library, which is read where it is built, needs no address.
  if (adapter.gather && (url || from || adapter.source.kind === 'library'))
    return gather(taking, { url, into, client });
  if (!url)
    throw new M2Error('invalid', `m2 knows no address of ${taking.source.id}`, {
      remedy: 'Give --url or --from.',
    });
  const download = `${into}-download`;
  await client.download(url, download);
  const commit = await unpack({ from: download, name: url.replace(/\?.*/s, ''), reads, into, signal });
  return commit ?? COMMIT.exec(url)?.[0];
}

async function gather(
  { root, source, adapter, options }: Taking,
  { url, into, client }: { readonly url: string; readonly into: string; readonly client: PoliteClient },
): Promise<string | undefined> {
  const { cacheDir, from, signal, lean = { cacheDir } } = options;
  const journal = withJournal(
    client,
    join(cacheDir, 'snapshots', source.id, `journal-${hashOf(url).slice(-16)}`),
  );
  try {
    const gathered = await adapter.gather?.({
      ...{ url, from, root, source, lean, signal, client: journal.client },
      append(path, text) {
        mkdirSync(dirname(join(into, path)), { recursive: true });
        appendFileSync(join(into, path), text);
      },
      restart() {
        journal.forget();
        rmSync(into, { recursive: true, force: true });
      },
    });
    journal.forget();
    return gathered?.commit;
  } catch (error) {
    // A refusal is of the listing as a whole, and would only be met again.
    if (error instanceof M2Error && error.code === 'refused') journal.forget();
    else journal.forgetLast();
    throw error;
  }
}
