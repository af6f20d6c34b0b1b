import type { Adapter, Gathering, Item } from '@m2/ingest';
import { normalTitle } from '@m2/mediawiki';
import { wantedIdForm } from '@m2/records';
import { compareBytes } from '@m2/text';
import { textAt, textsAt, valueAt } from '../values.js';
import { jsonLine, objectsIn } from './json-lines.js';
import { badListing, withParameters } from './requests.js';

const HOME = 'https://www.wikidata.org';
const FILE = 'statements.jsonl';
const MSC = 'P3285';
/** The properties whose values name the same thing in a system that m2 knows. */
const SYSTEMS: Readonly<Record<string, string>> = {
  ...{ P4215: 'nlab', P6781: 'proofwiki', P829: 'oeis' },
  ...{ P14534: 'lean', P12934: 'house_of_graphs', P14106: 'erdos' },
};
const OTHERS: Readonly<Record<string, string>> = { P2812: 'mathworld', P7554: 'eom', P12987: 'lmfdb_knowl' };

interface Statement {
  readonly property: string;
  readonly value: string;
}

export const wikidata: Adapter = {
  source: {
    id: 'wikidata',
    name: 'Wikidata',
    kind: 'database',
    home: HOME,
    licence: 'CC0-1.0',
    licenceAt: `${HOME}/wiki/Wikidata:Licensing`,
    authored: 'human',
    channel: 'api',
    attribution: `Wikidata contributors, ${HOME}, CC0`,
  },
  name: 'wikidata/1',
  url: 'https://query.wikidata.org/sparql',
  reads: FILE,
  async gather(gathering) {
    for (const property of [...Object.keys(SYSTEMS), ...Object.keys(OTHERS), MSC])
      gathering.append(FILE, (await statementsOf(property, gathering)).join(''));
    return undefined;
  },
  // The whole crosswalk has some tens of thousands of statements, and is held to find the values that items share.
  *read(snapshot) {
    const items = new Map<string, { title: string; pages: string[]; statements: Statement[] }>();
    const owners = new Map<string, Set<string>>();
    for (const { value: row, line } of objectsIn(snapshot, FILE)) {
      const [id, property] = [textAt(row, 'item'), textAt(row, 'property')];
      if (!/^Q\d+$/.test(id)) {
        snapshot.report(FILE, line, 'the statement has no item');
        continue;
      }
      const value = idOf(SYSTEMS[property], textAt(row, 'value'));
      const item = items.get(id) ?? {
        title: textAt(row, 'label'),
        pages: textsAt(row, 'page'),
        statements: [],
      };
      items.set(id, item);
      item.statements.push({ property, value });
      owners.set(`${property} ${value}`, (owners.get(`${property} ${value}`) ?? new Set()).add(id));
    }
    const isShared = ({ property, value }: Statement) => (owners.get(`${property} ${value}`)?.size ?? 0) > 1;
    for (const [id, { title, pages, statements }] of [...items].sort(
      ([a], [b]) => numberOf(a) - numberOf(b),
    )) {
      const { ids, ...rest } = fieldsOf(statements, isShared);
      const url = `${HOME}/wiki/${id}`;
      yield { id, kind: 'unknown', type: 'item', title, url, ids: { ...ids, wikipedia: pages }, ...rest };
    }
  },
};

const numberOf = (item: string) => Number(item.slice(1));

/** As sorted lines, since the service answers in no fixed order. */
async function statementsOf(property: string, { url, client }: Gathering): Promise<string[]> {
  const query = `SELECT ?item ?value ?en ?mul ?page WHERE {
  ?item wdt:${property} ?value .
  OPTIONAL { ?item rdfs:label ?en . FILTER(LANG(?en) = "en") }
  OPTIONAL { ?item rdfs:label ?mul . FILTER(LANG(?mul) = "mul") }
  OPTIONAL { ?article schema:about ?item ; schema:isPartOf <https://en.wikipedia.org/> ; schema:name ?page . }
}`;
  const headers = { accept: 'application/sparql-results+json' };
  const rows = valueAt(await client.json(withParameters(url, { query }), { headers }), 'results', 'bindings');
  if (!Array.isArray(rows)) throw badListing(url, 'sent no results of a SPARQL query');
  return rows
    .flatMap((row) => {
      const at = (name: string) => textAt(row, name, 'value');
      const [, item] = /\/(Q\d+)$/.exec(at('item')) ?? [];
      // Lexemes have these properties too, and "unknown value" comes as a node.
      if (!item || textAt(row, 'value', 'type') !== 'literal') return [];
      return jsonLine({ item, property, value: at('value'), label: at('en') || at('mul'), page: at('page') });
    })
    .sort(compareBytes);
}

/** Wikidata holds a page's name as it stands in its address. */
function idOf(system: string | undefined, value: string): string {
  if (system !== 'nlab' && system !== 'proofwiki') return value;
  const name = (system === 'nlab' ? value.replaceAll('+', ' ') : normalTitle(value)).replace(
    /(?:%[\da-f]{2})+/gi,
    (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
  return name.normalize('NFC');
}

function fieldsOf(statements: readonly Statement[], isShared: (statement: Statement) => boolean) {
  const [ids, related, extra]: Record<string, string[]>[] = [{}, {}, {}];
  const add = (holder: Record<string, string[]> = {}, key: string, value: string) => {
    holder[key] = [...(holder[key] ?? []), value];
  };
  for (const statement of statements) {
    const { property, value } = statement;
    const [system, other, [page = '']] = [SYSTEMS[property], OTHERS[property], value.split('#')];
    if (other) add(extra, other, value);
    // A page that several items name, or of which an item names a part, is about more than that item.
    if (system && !wantedIdForm(system, page))
      add(isShared(statement) || page !== value ? related : ids, system, page);
  }
  const msc = statements.flatMap(({ property, value }) => (property === MSC ? value : []));
  return { ids, related, extra, msc } satisfies Partial<Item>;
}
