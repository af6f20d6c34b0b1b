import { HttpStatusError } from '@m2/http-client';
import type { Adapter, Gathering, Item } from '@m2/ingest';
import { wantedIdForm } from '@m2/records';
import { listAt, textAt, textsAt, valueAt } from '../values.js';
import { jsonLine, objectsIn } from './json-lines.js';
import { badListing, loopGuard, withParameters } from './requests.js';

const HOME = 'https://palomar-registry.org';
const FILE = 'results.jsonl';
/** The status of a page whose cursor is of an older state of the registry. */
const CHANGED = 409;
const TRIES = 5;

export const palomar: Adapter = {
  source: {
    id: 'palomar',
    name: 'The Palomar registry',
    kind: 'database',
    home: HOME,
    licence: 'CC0-1.0',
    licenceAt: HOME,
    authored: 'mixed',
    channel: 'api',
    attribution: `The Palomar registry, ${HOME}, CC0`,
  },
  name: 'palomar/1',
  url: 'https://data.palomar-registry.org/api/v1/results?order=registered&trust=all',
  reads: FILE,
  async gather(gathering) {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        return await list(gathering);
      } catch (error) {
        if (!(error instanceof HttpStatusError && error.status === CHANGED)) throw error;
        gathering.restart();
      }
    }
    throw badListing(gathering.url, `changed during each of ${TRIES} listings`, 'Try later.');
  },
  *read(snapshot) {
    for (const { value, line } of objectsIn(snapshot, FILE)) {
      const wanted = wantedIdForm('palomar', textAt(value, 'id'));
      if (wanted) snapshot.report(FILE, line, `the entry lacks ${wanted}`);
      else yield resultOf(value);
    }
  },
};

async function list({ url, client, append }: Gathering): Promise<undefined> {
  const checkCursor = loopGuard(url);
  let cursor = '';
  do {
    const page = await client.json(cursor ? withParameters(url, { cursor }) : url);
    const [version, entries] = [textAt(page, 'schema_version'), valueAt(page, 'entries')];
    if (!Array.isArray(entries)) throw badListing(url, 'sent no list of entries');
    if (version !== '1')
      throw badListing(url, `sent version ${version || 'none'} of its format, and m2 reads 1`, 'Update m2.');
    append(FILE, entries.map(jsonLine).join(''));
    cursor = textAt(page, 'next');
    checkCursor(cursor);
  } while (cursor);
}

function resultOf(entry: unknown): Item {
  const [id, version, time] = [textAt(entry, 'id'), textAt(entry, 'version'), textAt(entry, 'published_at')];
  return {
    id,
    kind: 'statement',
    type: 'result',
    title: textAt(entry, 'title'),
    url: withParameters(`${HOME}/entry`, { id, ...(version && { version }) }),
    authors: listAt(entry, 'authors').map((author) => textAt(author, 'name')),
    date: /^\d{4}-\d\d-\d\d/.exec(time)?.[0],
    msc: textsAt(entry, 'classification', 'msc2020'),
    // Each project chooses its names for itself, so two results that have a `main_theorem` are not one.
    related: { lean: textsAt(entry, 'formalization', 'theorem_names') },
    extra: {
      version: valueAt(entry, 'version'),
      categories: textsAt(entry, 'classification', 'arxiv'),
      repository: textAt(entry, 'source', 'repository'),
      commit: textAt(entry, 'source', 'commit'),
      trust: textAt(entry, 'trust', 'level'),
      registered_at: time,
      abbreviated: valueAt(entry, 'abbreviated') === true || undefined,
    },
    text: textAt(entry, 'abstract'),
  };
}
