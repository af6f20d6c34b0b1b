import { walkFiles } from '@m2/files';
import { hashOf } from '@m2/hash';
import type { Kind } from '@m2/node';
import { type Placed, readJsonLines } from '../json-lines.js';
import type { AccessClass } from './licences.js';

/** One item of an outside source: a line of `build/records/SOURCE.jsonl`. A field with no value is absent. */
export interface SourceRecord {
  /** The source's own, and unique in it. */
  readonly id: string;
  /** The kind of node that it would make; `paper`; `section` for a part of a text; or `unknown`. */
  readonly kind: Kind | 'paper' | 'section' | 'unknown';
  /** The source's own word for it, such as `lemma`. */
  readonly type?: string;
  readonly title?: string;
  readonly aliases?: readonly string[];
  /** Where it is within the source. */
  readonly locator?: string;
  readonly url?: string;
  readonly authors?: readonly string[];
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  readonly date?: string;
  readonly msc?: readonly string[];
  /** What it is the same as, by system: a key of a node's `same_as`, `lean` for a declaration, or `doi`. */
  readonly ids?: Readonly<Record<string, readonly string[]>>;
  /** What it only points to in other systems, such as the sequences that occur in a problem. */
  readonly related?: Readonly<Record<string, readonly string[]>>;
  /** Ids of the records of this source that it refers to or uses. */
  readonly refs?: readonly string[];
  /** The id of the record that it is a proof of. */
  readonly proves?: string;
  /** Of a Lean declaration's canonical type. */
  readonly type_hash?: string;
  /** Facts that only this source has. Never prose, which would pass by the licence gate. */
  readonly extra?: Readonly<Record<string, unknown>>;
  readonly licence: string;
  readonly class: AccessClass;
  /** Only where the class is `open`. */
  readonly text?: string;
  /** Of `text`. */
  readonly format?: 'plain' | 'markdown' | 'latex';
  /** What the copy check knows the text by, whether that was kept or not. */
  readonly prints?: string;
}

const FOLDER = 'build/records';

export function recordsPath(source: string): string {
  return `${FOLDER}/${source}.jsonl`;
}

/** The sources whose records are on this machine. */
export function sourcesWithRecords(root: string): string[] {
  return walkFiles(root, FOLDER).files.flatMap(
    (path) => /^build\/records\/([^/]+)\.jsonl$/.exec(path)?.[1] ?? [],
  );
}

/** Streams them. Throws an `M2Error` at a line that is no record. */
export function readSourceRecords(root: string, source: string): Generator<Placed<SourceRecord>> {
  return readJsonLines<SourceRecord>(root, recordsPath(source), {
    shape: {
      ...{ id: 'text', kind: 'text', licence: 'text', class: 'text', title: 'text?', text: 'text?' },
      ...{
        aliases: 'texts?',
        authors: 'texts?',
        msc: 'texts?',
        ids: 'ids?',
        related: 'ids?',
        prints: 'text?',
      },
    },
    remedy: `Make the file again: m2 ingest ${source} --snapshot recorded`,
  });
}

/** The key of `same_as` under which nodes name the records of a source. */
export function systemOfSource(source: string): string {
  return { erdosproblems: 'erdos', arxiv_results: 'arxiv' }[source] ?? source;
}

/** The id of a record's mention, and what a node's `aligned` and `sources[].mention` hold. */
export function recordUri(source: string, id: string): string {
  return systemOfSource(source) === 'arxiv' ? `ax://paper/${id}` : `m2://rec/${source}/${id}`;
}

/** Reads `SOURCE:ID`, or a record's URI. `erdos` may stand for its source. */
export function parseRecordName(text: string): { source: string; id: string } | undefined {
  const [, paper] = /^ax:\/\/paper\/(.+)$/.exec(text) ?? [];
  if (paper) return { source: paper.includes('#') ? 'arxiv_results' : 'arxiv', id: paper };
  const [, source, id] =
    /^m2:\/\/(?:rec|ext)\/([\w-]+)\/(.+)$/.exec(text) ?? /^([\w-]+): ?(?!\/\/)(\S.*)$/.exec(text) ?? [];
  if (!source || !id) return undefined;
  return { source: source.toLowerCase().replace(/^erdos$/, 'erdosproblems'), id: id.normalize('NFC') };
}

/** Reads the source's records until it meets this one. */
export function findRecord(root: string, source: string, id: string): SourceRecord | undefined {
  for (const { value } of readSourceRecords(root, source)) if (value.id === id) return value;
  return undefined;
}

/** Of what a person looks at to decide on an edge, and not of where the record lies, which moves with each commit. */
export function recordHash({ id, kind, title, text, prints, ids, type_hash }: SourceRecord): string {
  return hashOf(JSON.stringify([id, kind, title, text, prints, ids, type_hash]));
}
