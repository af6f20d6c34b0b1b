import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Database, type LiveDatabase, openLiveDatabase } from '@m2/db';
import { replaceFile } from '@m2/files';
import { hashOf } from '@m2/hash';
import { readSourceRecords, recordsPath, type SourceRecord, systemOfSource } from '@m2/records';
import { keyOf } from '../corpus/keys.js';
import { type Home, INDEX } from '../indexes/home.js';
import type { Analyser } from '../words/terms.js';

/** A row of the index of one source's records. */
export interface Shelved {
  readonly position: number;
  /** The JSON of the record's {@link Shown} part. */
  readonly shown: string;
}

export type Shown = Pick<
  SourceRecord,
  'id' | 'kind' | 'title' | 'aliases' | 'url' | 'text' | 'licence' | 'authors' | 'date'
>;

/** The opening of a text says what it is about, and an article's whole would swell the index. */
const LONGEST_TEXT = 1500;
const RECORDS_BETWEEN_PAUSES = 2048;
const SCHEMA = `
  create table records (position integer primary key, kind text not null, msc text not null, shown text not null);
  create table keys (key text not null, position integer not null);
  create virtual table terms using fts5 (name, body, content = '', tokenize = ascii);
  create virtual table vocabulary using fts5vocab (terms, row);`;

export function stampOfRecords(root: string, source: string): string {
  const { size, ino, mtimeMs } = statSync(join(root, recordsPath(source)));
  return `${size} ${ino} ${mtimeMs}`;
}

export function nameOf({ title, aliases = [], id }: Shown): string {
  return [title ?? id, ...aliases].join('\n');
}

/** Opens the index of a source, which is made first if its records have changed. */
export async function openShelf(
  home: Home,
  root: string,
  source: string,
  analyse: Analyser,
): Promise<Database> {
  const [path, stamp] = [
    home.path(`records-${source}-${hashOf(root).slice(-16)}.db`),
    stampOfRecords(root, source),
  ];
  let db = await home.open(path);
  if (db?.meta.get('stamp') === stamp) return db;
  db?.close();
  await replaceFile(path, async (draft) => {
    const live = await openLiveDatabase(draft, INDEX, { create: true, durable: false });
    try {
      live.exec(`pragma journal_mode = memory; begin; ${SCHEMA}`);
      const count = await fill(live, home, { root, source, analyse });
      live.prepare("insert into meta values ('stamp', ?), ('count', ?)").run([stamp, `${count}`]);
      live.exec('create index by_key on keys (key); commit');
    } finally {
      live.close();
    }
    db = await home.open(draft);
  });
  return db as Database;
}

async function fill(
  live: LiveDatabase,
  home: Home,
  { root, source, analyse }: { root: string; source: string; analyse: Analyser },
) {
  const run = (sql: string, ...parameters: unknown[]) => live.prepare(sql).run(parameters);
  let position = 0;
  for (const { value } of readSourceRecords(root, source)) {
    const { id, kind, title, aliases, url, licence, date, msc = [], ids = {} } = value;
    const text = value.class === 'open' ? value.text?.slice(0, LONGEST_TEXT) : undefined;
    const shown = {
      id,
      kind,
      title,
      aliases,
      url,
      text,
      licence,
      authors: value.authors?.slice(0, 10),
      date,
    };
    run(
      'insert into records values (?, ?, ?, ?)',
      ++position,
      kind,
      ` ${msc.join(' ')}`,
      JSON.stringify(shown),
    );
    run(
      'insert into terms (rowid, name, body) values (?, ?, ?)',
      position,
      analyse(nameOf(shown)).join(' '),
      analyse(text ?? '').join(' '),
    );
    const others = Object.entries(ids).flatMap(([system, each]) => each.map((other) => keyOf(system, other)));
    for (const key of new Set([keyOf(systemOfSource(source), id), ...others]))
      run('insert into keys values (?, ?)', key, position);
    if (position % RECORDS_BETWEEN_PAUSES > 0) continue;
    home.onProgress?.(`Indexing the records of ${source}`, position);
    await setImmediate(undefined, { signal: home.signal });
  }
  return position;
}
