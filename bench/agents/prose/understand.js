import { join } from 'node:path';
import { registered } from '../formal/tree.js';
import { lines, NUMBERS, records } from './world.js';

const [OPEN, CLOSED] = ['2401.00001', '2401.00002'];
const OBJECTS = [
  {
    tag: 'DEF1',
    kind: 'definition',
    body_md: 'A prime $p$ is *lonely* if neither $p - 2$ nor $p + 2$ is prime.',
  },
  {
    tag: 'REM1',
    kind: 'context',
    subkind: 'remark',
    body_md: 'Each prime of the form $30k + 23$ is lonely.',
  },
  { tag: 'UNK1', kind: 'unknown', env: 'obs', body_md: 'Are there arbitrarily long runs of lonely primes?' },
];
const objectsOf = (/** @type {string} */ paper) =>
  lines(OBJECTS.map((object) => ({ ...object, paper, version: 1, local: object.tag })));
const paperUnder = (/** @type {string} */ id, /** @type {string} */ licence) => ({
  id,
  title: 'Lonely primes',
  categories: ['math.NT'],
  versions: [{ version: 1, licence }],
});

/** @param {object[]} items @returns {import('../harness.js').Call[]} */
const record = (...items) => [['record_items', { items }]];
const REMARK = { item: 'REM1', kind: 'statement', confidence: 0.7 };
const DEFINITION = {
  item: 'DEF1',
  msc: ['11A41'],
  concepts: [{ wikidata: 'Q1' }, { name: 'isolated prime' }],
  defines: ['lonely'],
};
const QUESTION = { item: 'UNK1', msc: ['11N05'], concepts: [{ wikidata: 'Q1' }] };

/** The checkout lies within the suite's tree, so its path is known once that is made. */
const constraints = { arxiv: '' };

/** @type {import('../harness.js').Suite} */
export const understand = {
  role: 'understand',
  files: registered({
    ...NUMBERS,
    ...records('wikidata', [{ id: 'Q1', kind: 'concept', title: 'prime number' }]),
    [`build/arxiv/analysis/objects/2401/${OPEN}.jsonl`]: objectsOf(OPEN),
    [`build/arxiv/analysis/objects/2401/${CLOSED}.jsonl`]: objectsOf(CLOSED),
    'build/arxiv/metadata/2401.jsonl': lines([paperUnder(OPEN, 'cc-by'), paperUnder(CLOSED, 'cc-by-nc-sa')]),
  }),
  async prepare(root) {
    constraints.arxiv = join(root, 'build/arxiv');
  },
  items: [
    {
      name: 'the kinds of a remark and a question',
      job: { target: `arxiv:${OPEN}/classify`, constraints },
      reference: { turns: [record(REMARK), record({ item: 'UNK1', kind: 'problem', confidence: 0.6 })] },
      wrong: [
        { name: 'an item left out', turns: [record(REMARK)], reason: 'have no record yet: UNK1' },
        {
          name: 'an item outside the pass',
          turns: [record({ ...REMARK, item: 'DEF1' })],
          reason: 'the pass has no item "DEF1"',
        },
      ],
    },
    {
      name: 'the concepts of an open paper',
      job: { target: `arxiv:${OPEN}/concepts`, constraints },
      reference: { turns: [[['read_items', { from: 2 }], ...record(DEFINITION, QUESTION)]] },
      wrong: [
        {
          name: 'the terms of a paper that is not open',
          job: { target: `arxiv:${CLOSED}/concepts` },
          turns: [record(DEFINITION, QUESTION)],
          reason: 'only a definition of an open paper',
        },
        {
          name: 'a sentence as a name',
          turns: [record(DEFINITION, { ...QUESTION, concepts: [{ name: OBJECTS[2]?.body_md }] })],
          reason: /Refused: .*name/,
        },
        {
          name: 'a made-up item of Wikidata',
          turns: [record(DEFINITION, { ...QUESTION, concepts: [{ wikidata: 'Q99' }] })],
          reason: 'Q99 is no record of Wikidata',
        },
      ],
    },
  ],
};
