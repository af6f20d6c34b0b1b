import { expect, it } from 'vitest';
import { seededRandom } from '../../../../bench/lib/random.js';
import { AGENT, logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import {
  estimatePopulation,
  estimateRecall,
  listQueue,
  matchIndexTerms,
  planQueue,
  reportStages,
  scoreClustering,
} from '../src/index.js';
import { inventoryOf } from './world.js';

const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const range = (from, to, make) =>
  Object.fromEntries(Array.from({ length: to - from }, (_, index) => make(from + index)));

it('estimates recall from two families, and not from one, nor from a source with no codes', async () => {
  const caught = (source, msc) => (item) => [`${source}:${item}`, { msc, ids: { doi: [`${item}`] } }];
  const { root } = await inventoryOf({
    ...{
      ...range(0, 9, caught('nlab', ['11A41'])),
      ...range(5, 19, caught('proofwiki', ['11B25'])),
      ...range(0, 9, caught('setmm')),
    },
    ...{ ...range(30, 35, caught('wikidata', ['20-XX'])), ...range(30, 35, caught('wikipedia', ['20-XX'])) },
  });
  const [numbers, groups] = estimateRecall(root);
  expect(numbers.pairs).toMatchObject([
    { families: ['nlab', 'proofwiki'], a: 9, b: 14, both: 4, estimate: 29, recall: 0.6552 },
  ]);
  expect(groups).toEqual({ area: '20', rows: 5, pairs: [] });
  expect(await listQueue(root, 'enumerate')).toMatchObject([
    { target: '11-XX', note: '19 rows, and about 10 more items' },
  ]);
});

it('has an interval that holds the truth about 95 times in 100', () => {
  const random = seededRandom(1);
  let covered = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const items = Array.from({ length: 300 }, () => [random.below(10) < 3, random.below(10) < 2]);
    const [a, b, both] = [([x]) => x, ([, y]) => y, ([x, y]) => x && y].map(
      (test) => items.filter(test).length,
    );
    const { low, high } = estimatePopulation(a, b, both);
    if (low <= 300 && 300 <= high) covered++;
  }
  expect(Math.abs(covered / 2000 - 0.95)).toBeLessThan(0.015);
  expect(estimatePopulation(5, 5, 5)).toMatchObject({ estimate: 5, low: 5 });
});

it('scores each pass with those before it', async () => {
  const pair = (a, b, same) => ({
    a: `m2://rec/mathlib/${a}`,
    b: `mathlib:${b}`,
    same,
    layer: 'formal',
  });
  const { root } = await inventoryOf(
    {
      'mathlib:a': { type_hash: '1' },
      'mathlib:b': { type_hash: '1' },
      'mathlib:c': { type_hash: '1' },
      'mathlib:d': {},
    },
    {
      'records/gold/clustering.jsonl': lines(
        pair('a', 'b', true),
        pair('a', 'c', false),
        pair('a', 'd', true),
        pair('b', 'd', true),
        pair('a', 'z', true),
      ),
    },
  );
  const { scores, missing } = await scoreClustering(root);
  expect(
    scores
      .filter(({ layer }) => layer === 'all')
      .map(({ pass, precision, recall }) => [pass, precision, recall]),
  ).toEqual([
    ['identifiers', null, 0],
    ['hash', null, 0],
    ['equivalence', 0.5, 1 / 3],
  ]);
  expect(missing).toBe(1);
});

it('matches the terms of an index in its own spellings', async () => {
  const terms = ['group, abelian', 'group!Abelian', 'order (of a group)', 'étale map', 'coset', 'Gauss'].map(
    (term) => ({ term }),
  );
  const { root, decide } = await inventoryOf(
    {
      'book:1': { name: 'Abelian group' },
      'book:2': { name: 'Size', aliases: ['order', 'etale map'] },
      'book:3': { name: 'Gauss' },
    },
    { 'records/index/algebra.jsonl': lines(...terms) },
  );
  await decide('book:3', 'out_of_scope', { reason: 'a person' });
  expect(matchIndexTerms(root)).toEqual([{ book: 'algebra', terms: 6, matched: 4, missing: terms.slice(4) }]);
});

it('fills the queues of nodes, and prices their first jobs', async () => {
  const cited = {
    sources: [{ book: 'isbn:9780000000002', locator: '3.1', locator_unconfirmed: '2027-01-01' }],
  };
  const { root } = await inventoryOf(
    { 'arxiv:1#A': { msc: ['11A41'] } },
    {
      ...nodeFile('AAAAAA', 'statement', { same_as: { wikidata: 'Q1' }, msc: ['11A05'] }),
      ...nodeFile('BBBBBB', 'statement', {
        ...cited,
        msc: ['20D20'],
        formal: [{ system: 'lean4', decl: 'b', match: 'exact' }],
      }),
      ...nodeFile('CCCCCC', 'statement', { sources: [{ book: 'isbn:9780000000002', locator: '2' }] }),
      ...logFile('CCCCCC', ['body.statement', 'add', AGENT]),
    },
  );
  const tags = async (name, options) =>
    (await listQueue(root, name, options)).map(({ target }) => target[0]).join('');
  expect([await tags('state', { msc: '11' }), await tags('source'), await tags('bind')]).toEqual([
    'A',
    'B',
    'AC',
  ]);
  expect([await tags('confirm'), await tags('sanity')]).toEqual(['C', 'C']);
  expect(await tags('complete')).toContain('C');
  expect(await tags('prove', { proofStateOf: (tag) => (tag === 'BBBBBB' ? 'stated' : 'missing') })).toBe('B');
  expect([await tags('align'), await tags('align', { asked: ['11', '20'] })]).toEqual(['', 'A']);
  expect(await planQueue(root, 'bind', { limit: 1 })).toEqual({
    jobs: 1,
    waiting: 2,
    usd: [0.5, 5],
    reviewHours: 0.05,
  });
  await expect(listQueue(root, 'decid')).rejects.toMatchObject({ remedy: expect.stringContaining('decide') });
});

it('reports the runs of each stage and the acts of people, within a window', async () => {
  const run = (id, more) => ({
    [`runs/${id}.json`]: JSON.stringify({
      agent: 'm2-agent/write@1',
      started: '2027-01-10T09:00:00Z',
      spend_usd: 0.1,
      ...more,
    }),
  });
  const review =
    'reviews:\n  - {id: r1, reviewer: "github:a", decl: d, statement_hash: s, type_hash: t, verdict: faithful, date: 2027-01-10, minutes: 30}\n';
  const { root, decide } = await inventoryOf(
    { 'book:1': {} },
    {
      ...{
        ...run('a', { job: 'j', goal: 'node reaches W1' }),
        ...run('b', { job: 'j', goal: 'node reaches W1', outcome: 'success' }),
      },
      ...{ ...run('c', { agent: 'm2-agent/prove@1' }), ...run('d', { started: '2027-01-11T00:00:00Z' }) },
      'reviews/AAA/AAAAAA.yaml': review,
    },
  );
  await decide('book:1', 'record');
  const { stages, acts } = reportStages(root, { from: '2027-01-10', to: '2027-01-10' });
  expect(stages).toMatchObject([
    {
      stage: 'stated',
      jobs: 1,
      runs: 2,
      accepted: 1,
      usd: 0.2,
      usdPerAccepted: 0.2,
      planned: [0.02, 0.02],
      isMeasured: false,
    },
    { stage: 'proved', usdPerAccepted: null },
  ]);
  expect(acts).toMatchObject([{ count: 1, timed: 1, hours: 0.5 }, { count: 0 }, { count: 1, timed: 0 }]);
});
