import { walkFiles } from '@m2/files';
import { hashOf } from '@m2/hash';
import { type Placed, readJsonLines } from '../json-lines.js';

/** One place where a source has an item. Mentions are kept in git, and grouped into the inventory's rows. */
export interface Mention {
  /** A URI, unique in the tree. */
  readonly id: string;
  readonly source: string;
  readonly snapshot?: string;
  readonly locator?: string;
  readonly native_id?: string;
  /** As a record's. */
  readonly kind: string;
  readonly type?: string;
  readonly name?: string;
  readonly aliases?: readonly string[];
  readonly text?: string;
  readonly msc?: readonly string[];
  /** What it is the same as, and what it only points to, as in a record. */
  readonly ids?: Readonly<Record<string, readonly string[]>>;
  readonly related?: Readonly<Record<string, readonly string[]>>;
  readonly class?: string;
  /** Where each item has its own, and in a library. */
  readonly licence?: string;
  /** The adapter, or the run, that wrote it. */
  readonly by?: string;
  /** These three are a library's. */
  readonly pin?: string;
  readonly intake?: string;
  readonly authored?: string;
  /** Of its content, where two copies of one item should be joined. */
  readonly hash?: string;
  readonly type_hash?: string;
  /** The mention that it is a proof or a part of. It then makes no row of its own. */
  readonly attached_to?: string;
  /** The source no longer has it. */
  readonly retired?: boolean;
}

const FOLDER = 'records/mentions';

export function mentionsFolder(source: string): string {
  return `${FOLDER}/${source}`;
}

/** Three hexadecimal digits, which name the mention's file. */
export function mentionShard(id: string): string {
  return hashOf(id).slice('blake3:'.length, 'blake3:'.length + 3);
}

/** The files of one source, or of all. */
export function mentionFiles(root: string, source?: string): string[] {
  return walkFiles(root, source ? mentionsFolder(source) : FOLDER).files.filter((path) =>
    path.endsWith('.jsonl'),
  );
}

/** Streams the mentions in these files. Throws an `M2Error` at a line that is none. */
export function* readMentions(root: string, files = mentionFiles(root)): Generator<Placed<Mention>> {
  const shape = {
    id: 'text',
    source: 'text',
    kind: 'text',
    name: 'text?',
    text: 'text?',
    class: 'text?',
    licence: 'text?',
    aliases: 'texts?',
    msc: 'texts?',
    ids: 'ids?',
    related: 'ids?',
  } as const;
  for (const path of files)
    yield* readJsonLines<Mention>(root, path, { shape, remedy: 'Restore the file from git.' });
}
