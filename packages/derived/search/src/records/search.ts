import type { Database } from '@m2/db';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { parseRecordName, recordUri, sourcesWithRecords, systemOfSource } from '@m2/records';
import { compareBytes, listOf, quote } from '@m2/text';
import { keyOf, systemsOf } from '../corpus/keys.js';
import { homeIn, type Work } from '../indexes/home.js';
import { cut, depthFor, type Page, type Paging, rounded } from '../page.js';
import { type Snippet, snippetOf } from '../snippet.js';
import { analyserOf } from '../words/terms.js';
import { shapesOf, weightOf } from './shapes.js';
import { nameOf, openShelf, type Shelved, type Shown, stampOfRecords } from './shelf.js';

export interface RecordQuery extends Paging {
  readonly text: string;
  /** By default, every source whose records are here. */
  readonly sources?: readonly string[] | undefined;
  readonly kinds?: readonly string[] | undefined;
  /** The start of an MSC code. */
  readonly msc?: string | undefined;
  readonly openings?: boolean | undefined;
}

export interface RecordHit extends Omit<Shown, 'id' | 'text' | 'aliases'> {
  /** `SOURCE:ID`, which `m2 adopt` takes. */
  readonly id: string;
  readonly uri: string;
  readonly score: number;
  /** Empty where the licence lets no text be kept. */
  readonly snippet: Snippet;
  /** The start of its text, if the query asked for `openings`. */
  readonly opening?: string;
  /** Set if the query is one of its ids. */
  readonly is_named?: true;
}

/** Searches the records of outside sources. It needs no build, and follows new imports. */
export interface RecordSearch {
  find(query: RecordQuery): Promise<Page<RecordHit>>;
  /** The records that have this id, as their own or as that of the same thing elsewhere. */
  identify(text: string): Promise<RecordHit[]>;
  close(): void;
}

type Shelf = { readonly source: string; readonly db: Database };

const MOST_TERMS = 40;
const NAMED = 1000;
const NAME_WEIGHT = 4;
const [K1, B] = [1.2, 0.75];
/** In terms. Fixed, so that the scores of two sources can be compared. */
const [USUAL_NAME, USUAL_TEXT] = [4, 30];

export function openRecordSearch(
  root: string,
  { cacheDir, ...work }: Work & { readonly cacheDir?: string | undefined } = {},
): RecordSearch {
  const [home, wordsOf] = [homeIn(cacheDir, work), analyserOf({})];
  const analyse = (text: string) => [...wordsOf(text), ...shapesOf(text)];
  const opened = new Map<string, { stamp: string; db: Promise<Database> }>();
  async function shelves(wanted: readonly string[] = []): Promise<Shelf[]> {
    const found: Shelf[] = [];
    for (const source of chosen(sourcesWithRecords(root), wanted)) {
      const [stamp, known] = [stampOfRecords(root, source), opened.get(source)];
      const db = known?.stamp === stamp ? known.db : openShelf(home, root, source, analyse);
      opened.set(source, { stamp, db });
      found.push({ source, db: await db });
    }
    return found;
  }
  const hitOf = (
    source: string,
    { id, text = '', aliases: _, ...rest }: Shown,
    score: number,
    terms: readonly string[],
  ): RecordHit => ({
    ...{ id: `${source}:${id}`, uri: recordUri(source, id), ...rest, score: rounded(score) },
    snippet: snippetOf(text, new Set(terms), wordsOf, undefined),
  });
  const named = (among: readonly Shelf[], text: string) =>
    among.flatMap(({ source, db }) =>
      keysIn(text.trim(), source)
        .flatMap((key) =>
          db.select<Shelved>(
            'select shown from keys join records using (position) where key = ? limit 50',
            key,
          ),
        )
        .map(({ shown }) => ({ ...hitOf(source, JSON.parse(shown), NAMED, []), is_named: true as const })),
    );

  return {
    close: home.close,
    identify: async (text) => distinct(named(await shelves(), text)),
    async find(query) {
      const [among, depth] = [await shelves(query.sources), depthFor(query)];
      const all = [...new Set(analyse(query.text))];
      const rarities = new Map(all.map((term) => [term, weightOf(term) * rarityOf(term, among)]));
      const terms = all.sort((a, b) => (rarities.get(b) ?? 0) - (rarities.get(a) ?? 0)).slice(0, MOST_TERMS);
      const scored = among.flatMap(({ source, db }) =>
        candidates(db, terms, query, depth).map((shown) => {
          const [name, body] = [analyse(nameOf(shown)), analyse(shown.text ?? '')];
          const gains = terms.map((term) => {
            const frequency = NAME_WEIGHT * density(name, term, USUAL_NAME) + density(body, term, USUAL_TEXT);
            return ((rarities.get(term) ?? 0) * frequency) / (K1 + frequency);
          });
          return { source, shown, score: gains.reduce((sum, gain) => sum + gain, 0) };
        }),
      );
      scored.sort(
        (a, b) =>
          b.score - a.score || compareBytes(a.source, b.source) || compareBytes(a.shown.id, b.shown.id),
      );
      const best = scored.slice(0, (query.offset ?? 0) + (query.limit ?? 10) + 1);
      const hits = [
        ...named(among, query.text),
        ...best.map(({ source, shown, score }) => ({
          ...hitOf(source, shown, score, terms),
          ...(query.openings && { opening: shown.text }),
        })),
      ];
      const { items, ...next } = cut(distinct(hits), query);
      return { hits: items, ...next, notes: [] };
    },
  };
}

function chosen(here: readonly string[], wanted: readonly string[]): readonly string[] {
  const absent = wanted.find((source) => !here.includes(source));
  if (absent === undefined) return wanted.length > 0 ? [...new Set(wanted)] : here;
  throw new M2Error('not_found', `there are no records of ${quote(absent)} here`, {
    remedy:
      didYouMean(absent, here) ??
      `Import them with m2 ingest.${here.length > 0 ? ` There are those of ${listOf(here)}.` : ''}`,
  });
}

/** A bare word counts as a source's own id only if it could be no word, or "group" would name a page. */
function keysIn(text: string, source: string): string[] {
  const named = parseRecordName(text.replace(/^m2:\/\/lean\//, 'lean:'));
  return [
    ...(named ? [keyOf(systemOfSource(named.source), named.id)] : []),
    ...systemsOf(text).map((system) => keyOf(system, text)),
    ...(/^\S*\p{L}\S*[._\d]\S*$/u.test(text)
      ? [keyOf('lean', text), keyOf(systemOfSource(source), text)]
      : []),
  ];
}

function rarityOf(term: string, shelves: readonly Shelf[]): number {
  let [having, all] = [0, 0];
  for (const { db } of shelves) {
    having += db.select<{ doc: number }>('select doc from vocabulary where term = ?', term)[0]?.doc ?? 0;
    all += Number(db.meta.get('count'));
  }
  return having === 0 ? 0 : Math.log(1 + (all - having + 0.5) / (having + 0.5));
}

function candidates(
  db: Database,
  terms: readonly string[],
  { kinds = [], msc = '' }: RecordQuery,
  depth: number,
): Shown[] {
  if (terms.length === 0) return [];
  const rows = db.select<Shelved>(
    `select shown from terms join records on position = terms.rowid
     where terms match ? and instr(msc, ?) and (? = 0 or kind in (select value from json_each(?)))
     order by bm25(terms, ${NAME_WEIGHT}, 1), position limit ?`,
    ...[terms.map((term) => `"${term}"`).join(' OR '), ` ${msc}`, kinds.length, JSON.stringify(kinds), depth],
  );
  return rows.map(({ shown }) => JSON.parse(shown));
}

function density(field: readonly string[], term: string, usualLength: number): number {
  return field.filter((each) => each === term).length / (1 - B + (B * field.length) / usualLength);
}

function distinct(hits: readonly RecordHit[]): RecordHit[] {
  const seen = new Set<string>();
  return hits.filter(({ id }) => !seen.has(id) && seen.add(id));
}
