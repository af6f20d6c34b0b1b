// The services that m2 lists, played after their documentation. Each `answer` is for `serviceWith`.
import { multistreamOf } from '../../../../../fixtures/mediawiki.js';
import { nodeFile } from '../../../../../fixtures/nodes.js';

const json = (value) => ({ body: JSON.stringify(value) });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const palomarEntry = (number) => ({
  id: `PALOMAR-2026-08-05-${String(number).padStart(6, '0')}`,
  title: `Result ${number}`,
  abstract: 'Each tiling has a fault line.\n',
  authors: [{ name: 'First Author' }],
  classification: { arxiv: ['math.CO'], msc2020: ['05B45'] },
  formalization: { theorem_names: ['main_theorem'] },
  published_at: '2026-08-05T09:14:07Z',
  source: { repository: 'owner/tilings', commit: 'c'.repeat(40) },
  trust: { level: 'high' },
  version: 2,
});

/** A cursor holds the registry's revision, which `onPage` may raise. */
export function palomarOf(registry = { revision: 1, count: 60 }, onPage = (_start) => {}) {
  return ({ searchParams }) => {
    const [revision, start] = (searchParams.get('cursor') ?? `${registry.revision}+0`).split('+').map(Number);
    if (searchParams.get('trust') !== 'all') return { status: 400 };
    if (revision !== registry.revision) return { status: 409 };
    const entries = upTo(registry.count)
      .reverse()
      .slice(start, start + 25)
      .map(palomarEntry);
    const next = start + 25 < registry.count ? `${revision}+${start + 25}` : null;
    onPage(start);
    return json({ schema_version: 1, revision, entries, next });
  };
}

export function lmfdbOf(count) {
  return ({ searchParams }) => {
    if (searchParams.get('_format') !== 'json')
      return { body: '<html>', headers: { 'content-type': 'text/html' } };
    const offset = Number(searchParams.get('_offset'));
    if (offset > 10_000 || searchParams.get('rank') !== 'i0') return { status: 404 };
    const rowOf = (id) => ({ id, lmfdb_label: `${id}.a1`, Clabel: `${id}a2`, conductor: id, rank: 0 });
    return json({
      timestamp: performance.now(),
      data: upTo(count)
        .slice(offset, offset + 100)
        .map(rowOf),
    });
  };
}

export const oaiRecord = (id, fields = '') => `<record>
<header><identifier>oai:zbmath.org:${id}</identifier></header>
<metadata><p:zbmath xmlns:p="urn:p" xmlns:z="urn:z"><z:document_id>${id}</z:document_id>${fields}</p:zbmath></metadata>
</record>`;
export const oaiAnswer = (content) =>
  `<?xml version="1.0"?><OAI-PMH><responseDate>${performance.now()}</responseDate>${content}</OAI-PMH>`;

export function zbmathOf(count, announced = count) {
  return ({ searchParams }) => {
    const token = searchParams.get('resumptionToken');
    if (searchParams.size !== (token ? 2 : 3))
      return { body: oaiAnswer('<error code="badArgument">No.</error>') };
    const start = Number(token?.split('&')[0] ?? 0);
    const records = upTo(count).slice(start, start + 100);
    const next = start + 100 < count ? `${start + 100}&amp;${performance.now()}` : '';
    const list = records
      .map((id) => oaiRecord(id, '<z:document_title>On a &lt; b</z:document_title>'))
      .join('');
    const end = `<resumptionToken completeListSize="${announced}">${next}</resumptionToken>`;
    return { body: oaiAnswer(`<ListRecords>${list}${end}</ListRecords>`) };
  };
}

/** Each statement is an entity, a property, a value and perhaps a page. Every other answer is in reverse. */
export function wikidataOf(statements) {
  return ({ searchParams }) => {
    const [, asked] = /wdt:(P\d+)/.exec(searchParams.get('query')) ?? [];
    const literal = (value) => ({ type: 'literal', value });
    const bindings = statements
      .reverse()
      .filter(([, property]) => property === asked)
      .map(([item, , value, page]) => ({
        item: { type: 'uri', value: `http://www.wikidata.org/entity/${item}` },
        value: typeof value === 'string' ? literal(value) : value,
        en: literal(`Label of ${item}`),
        page: page && literal(page),
      }));
    return json({ results: { bindings } });
  };
}

export const DUMP = 'enwiki-latest-pages-articles-multistream.xml.bz2';
export const INDEX = 'enwiki-latest-pages-articles-multistream-index.txt.bz2';
export const WIKIPEDIA = multistreamOf(
  [
    {
      id: 1,
      title: 'Ring & field',
      text: `{{Short description|Two structures}}
A '''ring''' is a [[Groups|group]] with <math>a<b</math>.<ref>A book.</ref>
== Units ==
See [[Unnamed]].
== References ==
A list.
[[Category:Algebra]]`,
    },
    { id: 2, title: 'Unnamed', text: 'Nobody asks for this.' },
    { id: 3, title: 'Groups', text: '#REDIRECT [[Group]]' },
    { id: 4, title: 'Group', text: 'A set with a product.' },
    { id: 5, title: 'Unit', text: '#REDIRECT [[Ring & field#Units]]' },
  ],
  1,
);
export const NAMING_ARTICLES = {
  ...nodeFile('AAAAAA', 'concept', { same_as: { wikipedia: 'ring_& field' } }),
  ...nodeFile('BBBBBB', 'concept', { close_to: [{ system: 'wikipedia', id: 'Groups', note: 'Wider.' }] }),
  'records/mentions/other/abc.jsonl':
    '{"id":"a","source":"other","kind":"unknown","related":{"wikipedia":["Unit"]}}\n',
};
export const wikipediaOf = () => (url) => ({
  body: { [`/${DUMP}`]: WIKIPEDIA.dump, [`/${INDEX}`]: WIKIPEDIA.index }[url.pathname],
});
