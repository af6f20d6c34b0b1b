import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { didYouMean, type Finding, M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import type { LeanOptions } from '@m2/lean';
import {
  formatIngestManifest,
  type IngestManifest,
  ingestManifestPath,
  parsePerson,
  readIngestManifest,
  readSources,
  recordsPath,
  SOURCES_PATH,
  type SourceDocument,
  type SourceSnapshot,
} from '@m2/records';
import { quote } from '@m2/text';
import type { Adapter } from './adapter.js';
import { approveDocument, draftedDocument, recordSnapshot } from './catalogue.js';
import { convert } from './convert.js';
import { mentionOf } from './gate.js';
import { adapterOf } from './list.js';
import { type MentionCounts, openMentionWriter } from './mention-files.js';
import { cachedSnapshot, type StoredSnapshot } from './snapshot/store.js';
import { type Taking, takeSnapshot } from './snapshot/take.js';
import { withWorkFolder } from './work-folder.js';

export interface IngestOptions {
  /** Such as `ADAPTERS` of `@m2/ingest-adapters`. */
  readonly adapters: readonly Adapter[];
  /** Snapshots are kept there. */
  readonly cacheDir: string;
  /** A local file, folder or archive, in place of the channel. */
  readonly from?: string | undefined;
  /** Another address than the adapter's. With `from`, it is only recorded. */
  readonly url?: string | undefined;
  /** A snapshot of the catalogue: its hash, the start of that, or `recorded` for that of the last import. */
  readonly snapshot?: string | undefined;
  readonly mentions?: boolean | undefined;
  /** A person who has read the licence today, and approves the source's document. */
  readonly approvedBy?: string | undefined;
  /** For the adapter of Lean libraries. */
  readonly lean?: LeanOptions | undefined;
  /** For a mirror of your own, in place of the service's rate and the usual wait before a retry. */
  readonly pace?: { readonly pauseMs: number; readonly backoffMs: number } | undefined;
  /** `YYYY-MM-DD`. Defaults to today in UTC. */
  readonly today?: string | undefined;
  /** Counts bytes, and then records. */
  readonly onProgress?: ((stage: 'download' | 'records', done: number) => void) | undefined;
  readonly onRetry?: ((cause: string, waitMs: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface IngestResult {
  readonly manifest: IngestManifest;
  readonly snapshot: SourceSnapshot;
  /** Whether the records differ from those of the last import. */
  readonly isChanged: boolean;
  /** How many records there are of each of the source's own types. */
  readonly kinds: Readonly<Record<string, number>>;
  readonly mentions: MentionCounts | undefined;
  /** What was passed over, with paths from the top of the source. */
  readonly findings: readonly Finding[];
}

/** Imports one source. Until all is read, it changes nothing in the tree but the source's draft or approval. */
export async function ingestSource(root: string, id: string, options: IngestOptions): Promise<IngestResult> {
  const { today = new Date().toISOString().slice(0, 10), signal } = options;
  const adapter = knownAdapter(root, id, options.adapters);
  const person = options.approvedBy === undefined ? undefined : parsePerson(options.approvedBy);
  return withWorkFolder(
    root,
    async (work) => {
      const last = readIngestManifest(root, id);
      const drafted = draftedDocument(root, id, adapter);
      const source = person ? approveDocument(root, drafted, person, today) : drafted;
      if (!source.approved_by || !source.licence_read.on)
        throw needsApproval(source, 'nobody has approved this source');
      const taking = { root, source, adapter, options };
      const { stored, snapshot } = options.snapshot
        ? await recordedSnapshot(taking, last)
        : await newSnapshot(taking, today);

      const writer = options.mentions ? openMentionWriter(root, id, work) : undefined;
      const origin = { source, snapshot: snapshot.hash, commit: snapshot.commit, adapter: adapter.name };
      const path = join(work, 'records');
      const made = await convert(
        taking,
        { ...stored, commit: snapshot.commit },
        { path, onRecord: (record) => writer?.add(mentionOf(record, origin)) },
      );
      const staged = writer?.stage(adapter);

      recordSnapshot(root, source, adapter, snapshot);
      mkdirSync(dirname(join(root, recordsPath(id))), { recursive: true });
      renameSync(path, join(root, recordsPath(id)));
      writeFileAtomic(join(root, ingestManifestPath(id)), formatIngestManifest(made.manifest));
      staged?.commit();
      return { ...made, snapshot, isChanged: last?.hash !== made.manifest.hash, mentions: staged?.counts };
    },
    signal,
  );
}

type Taken = { readonly stored: StoredSnapshot; readonly snapshot: SourceSnapshot };

async function newSnapshot(taking: Taking, date: string): Promise<Taken> {
  const { source, adapter, options } = taking;
  const { url, ...stored } = await takeSnapshot(taking);
  const { hash, commit } = stored;
  const known = source.snapshots.find((each) => each.hash === hash);
  if (!known && adapter.isPinned && source.snapshots.length > 0 && !options.approvedBy)
    throw needsApproval(
      source,
      `this source is pinned, and ${commit ? `commit ${commit.slice(0, 7)}` : 'this copy'} is another version`,
    );
  return { stored, snapshot: known ?? { ...(url && { url }), hash, date, ...(commit && { commit }) } };
}

async function recordedSnapshot(taking: Taking, last: IngestManifest | undefined): Promise<Taken> {
  const { source, options } = taking;
  const digits = (options.snapshot === 'recorded' ? last?.snapshot : options.snapshot)?.replace(
    /^blake3:/,
    '',
  );
  const [snapshot, other] = source.snapshots.filter(
    ({ hash }) => digits && hash.startsWith(`blake3:${digits}`),
  );
  if (!snapshot || other) {
    const known = source.snapshots.map(({ hash, date }) => `${hash.slice(0, 19)} (${date})`).join(', ');
    throw new M2Error(
      'not_found',
      `${quote(options.snapshot ?? '')} does not name one snapshot of ${source.id}`,
      {
        remedy: known ? `It has: ${known}` : `Take the first: m2 ingest ${source.id}`,
      },
    );
  }
  const cached = cachedSnapshot(options.cacheDir, source.id, snapshot.hash);
  if (cached) return { stored: cached, snapshot };
  const url = options.url ?? snapshot.url;
  const remedy = `Give a copy of ${snapshot.commit ? `commit ${snapshot.commit}` : 'it'} with --from.`;
  if (!url && !options.from)
    throw new M2Error('unavailable', 'the snapshot came from a local copy, and is not in the cache', {
      remedy,
    });
  const stored = await takeSnapshot({ ...taking, options: { ...options, url } });
  if (stored.hash === snapshot.hash) return { stored, snapshot };
  throw new M2Error(
    'refused',
    `${options.from ?? url} has the hash ${stored.hash}, and not that of the snapshot`,
    { remedy },
  );
}

export function knownAdapter(root: string, id: string, adapters: readonly Adapter[]): Adapter {
  const sources = readSources(root);
  const adapter = adapterOf(id, sources.get(id), adapters);
  if (adapter) return adapter;
  if (sources.has(id))
    throw new M2Error(
      'not_found',
      `${SOURCES_PATH}:${sources.get(id)?.line}: the source ${id} names no adapter that m2 has`,
      { remedy: 'See them with: m2 ingest --list' },
    );
  throw new M2Error('not_found', `there is no source ${quote(id)}`, {
    remedy:
      didYouMean(
        id,
        adapters.map(({ source }) => source.id),
      ) ?? 'See them with: m2 ingest --list',
  });
}

export function needsApproval(
  { id, line, licence, licence_read, home }: SourceDocument,
  problem: string,
): M2Error {
  return new M2Error('refused', `${SOURCES_PATH}:${line}: ${problem}`, {
    remedy: `Check at ${licence_read.at || home} that the licence of ${id} is ${licence}, and correct the entry if not. Then add: --approved-by github:LOGIN`,
  });
}
