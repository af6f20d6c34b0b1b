import { defineTool, type Run, type Tool } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import {
  accessOf,
  findRecord,
  parseRecordName,
  readSources,
  type SourceRecord,
  sourcesWithRecords,
} from '@m2/records';
import { openRecordSearch } from '@m2/search';
import { quote } from '@m2/text';

export interface Found {
  /** `SOURCE:ID`. */
  readonly name: string;
  readonly source: string;
  readonly record: SourceRecord;
}

export const RECORD_NAME = {
  type: 'string',
  required: true,
  description: 'The record, as SOURCE:ID.',
} as const;
const LONGEST_TEXT = 8000;
const HITS = 10;

/** Throws an `M2Error` if the tree has no such record. */
export function recordNamed(root: string, name: string): Found {
  const named = parseRecordName(name.trim());
  if (!named) throw new M2Error('invalid', `${quote(name)} names no record`, { remedy: 'Write SOURCE:ID.' });
  const { source, id } = named;
  if (!sourcesWithRecords(root).includes(source))
    throw new M2Error('not_found', `there are no records of ${source} here`, {
      remedy: `A person imports them with m2 ingest ${source}.`,
    });
  const record = findRecord(root, source, id);
  if (record) return { name: `${source}:${id}`, source, record };
  throw new M2Error('not_found', `${source} has no record ${quote(id)}`);
}

/** The source's document is asked too, since it may have been made stricter after the import. */
function isOpen(root: string, source: string, record: Pick<SourceRecord, 'class' | 'licence'>): boolean {
  const document = readSources(root).get(source);
  return record.class === 'open' && (!document || accessOf(document, record.licence).class === 'open');
}

/** All that any model is shown of a record. */
export function shown(root: string, { name, source, record }: Found): string {
  const { kind, type, title, aliases, locator, authors, date, msc, ids, licence, text } = record;
  const facts = JSON.stringify({
    record: name,
    kind,
    type,
    title,
    aliases,
    locator,
    authors,
    date,
    msc,
    ids,
    licence,
  });
  if (!isOpen(root, source, record)) return `${facts}\n\nIts licence does not let its text be shown.`;
  return `${facts}\n\n${text?.slice(0, LONGEST_TEXT) ?? 'It has no text.'}`;
}

export function recordTools({ root, origin, machine, signal }: Run): Tool[] {
  return [
    defineTool<{ record: string }>({
      name: 'record',
      description: 'Shows a record of an outside source, with its text if the licence is open.',
      parameters: { record: RECORD_NAME },
      run: ({ record }) => shown(root, recordNamed(root, record)),
    }),
    defineTool<{ query: string; source?: string }>({
      name: 'find_records',
      description: 'Finds records of outside sources by their words or an id, and gives their titles.',
      parameters: {
        query: {
          type: 'string',
          required: true,
          minLength: 1,
          maxLength: 500,
          description: 'A name, or a few terms.',
        },
        source: { type: 'string', description: 'Only this source, such as wikidata.' },
      },
      async run({ query, source }) {
        // The user's tree has the same records, and an index that outlives the run.
        const search = openRecordSearch(origin, { cacheDir: machine.lean.cacheDir, signal });
        try {
          const { hits } = await search.find({ text: query, sources: source ? [source] : [], limit: HITS });
          return hits.map(({ id, kind, title }) => ({ record: id, kind, title }));
        } finally {
          search.close();
        }
      },
    }),
  ];
}
