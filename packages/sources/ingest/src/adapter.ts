import type { PoliteClient } from '@m2/http-client';
import type { LeanOptions } from '@m2/lean';
import type { SourceDocument, SourceRecord } from '@m2/records';

/** What an adapter says of one item. An empty field is left out of the record, and the gate decides on the text. */
export type Item = Pick<SourceRecord, 'id' | 'kind'> & {
  readonly [Field in Exclude<keyof SourceRecord, 'id' | 'kind' | 'class' | 'prints'>]?:
    | SourceRecord[Field]
    | undefined;
};

/** The source's document as m2 drafts it, for a person to check and approve. */
export interface SourceDraft {
  readonly id: string;
  readonly name: string;
  readonly kind:
    | 'reference'
    | 'wiki'
    | 'textbook'
    | 'paper-index'
    | 'extraction'
    | 'curriculum'
    | 'database'
    | 'library';
  readonly home: string;
  /** An SPDX expression, or `NOASSERTION`. With `per_item_licence`, the most open one that an item may have. */
  readonly licence: string;
  readonly election?: string;
  /** Where the source itself states its licence. */
  readonly licenceAt: string;
  /** Each item then gives its own `licence`. */
  readonly per_item_licence?: true;
  readonly authored: 'human' | 'ai' | 'mixed';
  readonly channel: 'dump' | 'git' | 'api' | 'bulk';
  /** A library needs these two, and a Lean library its root modules. */
  readonly intake?: 'bind' | 'crosswalk' | 'link' | 'evaluate' | 'exclude';
  readonly intake_reason?: string;
  readonly modules?: readonly string[];
  readonly attribution: string;
}

/** The files that one import reads. Its readers throw an `M2Error` that names the file and the line. */
export interface Snapshot {
  /** In byte order, with forward slashes. */
  readonly files: readonly string[];
  /** Of the repository that they came from, where that is known. */
  readonly commit: string | undefined;
  has(path: string): boolean;
  /** A file of at most 64 MiB, in NFC, with LF line ends and no byte-order mark. */
  text(path: string): string;
  /** Like `text`, for a file of any size. */
  lines(path: string): Iterable<string>;
  chunks(path: string): Iterable<Uint8Array>;
  /** For readers that open files themselves. Nothing may be written there. */
  readonly folder: string;
  /** Says that something was passed over. The import goes on, and ends with findings. */
  report(path: string, line: number, message: string): void;
  /** Throws for a fault that spoils the whole import, such as a file that is cut short. */
  refuse(path: string, line: number, message: string): never;
}

/** What an adapter makes a snapshot with, where that is more than one download. */
export interface Gathering {
  /** The user's, or the adapter's own. */
  readonly url: string;
  /** The user's local file or folder, for an adapter that has `gathersFrom`. */
  readonly from: string | undefined;
  /** The tree. */
  readonly root: string;
  readonly source: SourceDocument;
  readonly lean: LeanOptions;
  /** Keeps the source's rate. An import that failed within the last day is given its answers again, unasked. */
  readonly client: PoliteClient;
  /** Adds text to the end of a file of the snapshot. The same source must give the same bytes: leave out clocks and tokens. */
  append(path: string, text: string): void;
  /** Forgets all files and answers so far, for a service that wants a listing begun again. */
  restart(): void;
  readonly signal: AbortSignal | undefined;
}

export interface Adapter {
  readonly source: SourceDraft;
  /** `NAME/VERSION`. The version rises when the same snapshot would give other records. */
  readonly name: string;
  /** The bulk channel. */
  readonly url: string;
  /** Between two requests. Defaults to a second. */
  readonly pauseMs?: number;
  /** The path of the one file that it reads, or which files it reads of a folder or an archive. */
  readonly reads: string | ((path: string) => boolean);
  /** A person reads the licence again before a snapshot of another commit is taken. */
  readonly isPinned?: boolean;
  /** A snapshot is a part of the source, so a mention that it lacks is not retired. */
  readonly isPartial?: boolean;
  /** In place of a download of `url`. Returns the commit, if it knows one. */
  gather?(gathering: Gathering): Promise<{ readonly commit?: string | undefined } | undefined>;
  /** Whether `gather` takes this local path. Otherwise it is read as the files of a snapshot. */
  gathersFrom?(path: string): boolean;
  /** The same snapshot gives the same items, in the same order, each with its own id. */
  read(snapshot: Snapshot, source: SourceDocument): Iterable<Item> | AsyncIterable<Item>;
}
