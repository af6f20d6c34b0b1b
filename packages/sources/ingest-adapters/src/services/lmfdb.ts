import { M2Error } from '@m2/diagnostics';
import type { Adapter } from '@m2/ingest';
import { listOf } from '@m2/text';
import { textAt, textsAt, valueAt } from '../values.js';
import { jsonLine, objectsIn } from './json-lines.js';
import { badListing, withParameters } from './requests.js';

const HOME = 'https://www.lmfdb.org';
const FILE = 'objects.jsonl';
const PAGE_SIZE = 100;
/** The service refuses a larger one. */
const LAST_OFFSET = 10_000;
/** For each table: where its pages are, and the columns of its labels and of a few small facts. */
const TABLES = new Map([
  [
    'ec_curvedata',
    { path: 'EllipticCurve/Q', labels: ['lmfdb_label', 'Clabel'], facts: ['conductor', 'rank'] },
  ],
  ['nf_fields', { path: 'NumberField', labels: ['label'], facts: ['degree'] }],
]);

export const lmfdb: Adapter = {
  source: {
    id: 'lmfdb',
    name: 'The L-functions and modular forms database',
    kind: 'database',
    home: HOME,
    licence: 'CC-BY-SA-4.0',
    licenceAt: `${HOME}/license`,
    authored: 'human',
    channel: 'api',
    attribution: `The LMFDB Collaboration, The L-functions and modular forms database, ${HOME}, CC BY-SA 4.0`,
  },
  name: 'lmfdb/1',
  url: withParameters(`${HOME}/api/ec_curvedata/`, { conductor: 'py{"$lte":100}' }),
  pauseMs: 2000,
  reads: FILE,
  isPartial: true,
  async gather({ url, client, append }) {
    const [, table = ''] = /\/(\w+)\/?$/.exec(new URL(url).pathname) ?? [];
    const known = TABLES.get(table);
    if (!known)
      throw new M2Error('invalid', `${url} names no table that m2 knows`, {
        remedy: `It knows ${listOf([...TABLES.keys()])}. Give an address such as ${HOME}/api/nf_fields/?degree=i2&disc_abs=i..1000`,
      });
    const columns = [...known.labels, ...known.facts];
    for (let offset = 0; offset <= LAST_OFFSET; offset += PAGE_SIZE) {
      const asked = { _format: 'json', _fields: columns.join(','), _offset: `${offset}` };
      const rows = valueAt(await client.json(withParameters(url, asked)), 'data');
      if (!Array.isArray(rows)) throw badListing(url, 'sent no rows of a table');
      const kept = rows.map((row) => Object.fromEntries(columns.map((name) => [name, valueAt(row, name)])));
      append(FILE, kept.map((row) => jsonLine({ table, ...row })).join(''));
      if (rows.length < PAGE_SIZE) return undefined;
    }
    throw badListing(
      url,
      `has over ${LAST_OFFSET} such rows, which is all that it serves`,
      'Narrow the filter.',
    );
  },
  *read(snapshot) {
    for (const { value: row, line } of objectsIn(snapshot, FILE)) {
      const type = textAt(row, 'table');
      const { path, labels: [own = '', ...others] = [], facts = [] } = TABLES.get(type) ?? {};
      const title = textAt(row, own);
      if (!path || !title) {
        snapshot.report(FILE, line, 'the row has no label of a table that m2 knows');
        continue;
      }
      const id = `${path}/${title}`;
      const aliases = others.flatMap((name) => textsAt(row, name));
      const extra = Object.fromEntries(facts.map((name) => [name, row[name]]));
      yield { id, kind: 'object', type, title, aliases, url: `${HOME}/${id}`, extra };
    }
  },
};
