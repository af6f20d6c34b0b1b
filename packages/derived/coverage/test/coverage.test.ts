import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetReadObjects } from 'hyparquet';
import { expect, it } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { mentionsWith } from '../../../../fixtures/inventory.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { serviceWith } from '../../../../fixtures/service.js';
import { countDocuments, formatShare, measureCoverage, writeCoverage } from '../src/index.js';

const EXPLAINED = '## Statement\n\nIt holds.\n\n## Explanations\n\n### L1 human\n\nOne.\n\n### L2 agent\n\n';
const CITED = { msc: ['11A41', '11A05'], sources: [{ doi: '10.1/a' }] };
const paper = (id, more) => ({ id, kind: 'paper', msc: ['11A41'], ...more });
const TREE = {
  ...nodeFile('AAAAAA', 'statement', CITED, `${EXPLAINED}Two.\n`),
  ...nodeFile('BBBBBB', 'statement', { ...CITED, same_as: { wikidata: 'Q2' } }, EXPLAINED),
  ...nodeFile('CCCCCC', 'concept', { msc: ['11B25'] }),
  ...nodeFile('DDDDDD', 'statement', {
    ...CITED,
    retired: { date: '2027-01-01', reason: 'merged', successor: ['AAAAAA'] },
  }),
  'topics/skeletons/11.yaml':
    'items:\n  - {node: DDDDDD, msc: 11A41}\n  - {wikidata: Q2}\n  - CCCCCC\n  - {name: not yet}\n  - ZZZZZZ\n',
  'topics/skeletons/01.yaml': 'items: [AAAAAA]\n',
  'topics/cores/11.yaml': 'items: [AAAAAA, BBBBBB, CCCCCC, {name: not yet}]\n',
  'manifests/coverage/expected.yaml': 'counts:\n  11-XX: 8\n',
  ...recordFiles({
    zbmath: [paper('1', { ids: { arxiv: ['2401.00001'] } }), paper('2')],
    arxiv: [paper('2401.00001'), paper('2401.00002')],
  }),
  ...mentionsWith({ 'arxiv:2401.00001#A': { msc: ['11A41'] } }),
};
const LEVELS = {
  AAAAAA: { evidence: 'E5', fidelity: 'F2' },
  BBBBBB: { evidence: 'E2', fidelity: '' },
  CCCCCC: { evidence: '', fidelity: '' },
};
const measure = (root) => measureCoverage(root, (tag) => LEVELS[tag]);

it('computes the five levels, and writes them three ways', async () => {
  const root = folderWith(TREE);
  const coverage = await measure(root);
  const of = (wanted) => coverage.codes.find(({ code }) => code === wanted);
  expect(of('11-XX')).toMatchObject({
    ...{
      records: 4,
      documents: 2,
      papers: 3,
      nodes: 3,
      kinds: { concept: 1, statement: 2 },
      levels: { E2: 1, E5: 1 },
    },
    ...{ c0: 2 / 8, c1: 1 / 3, c2: 2 / 5, c3: 1 / 4, c4: 1 / 3 },
  });
  expect(of('11Axx')).toMatchObject({ nodes: 2, c0: null, c2: 1, c3: null });
  expect(of('01-XX')).toMatchObject({ skeleton: 1, c2: null });
  expect(coverage.warnings).toEqual(['topics/skeletons/11.yaml:6: "ZZZZZZ" is no live node']);

  const [parquet] = writeCoverage(root, coverage);
  const rows = await parquetReadObjects({ file: new Uint8Array(readFileSync(join(root, parquet))).buffer });
  expect(rows.find(({ code }) => code === '11A41')).toMatchObject({
    nodes_statement: 2,
    nodes_e5: 1,
    c0: null,
    c2: 1,
  });
  expect(filesOf(root)['reports/coverage/next/11.md']).toContain(
    '| 11-XX | numbers | 4 | 3 | 3 | 5 | 4 | 25% | 33.3% | 40% | 25% | 33.3% |\n| 11Axx |',
  );
  expect(() => writeCoverage(root, coverage, '../x')).toThrow('is not the name of a report');
});

it('never rounds to none or to all', () => {
  expect([0, 1e-6, 0.99999, 1].map(formatShare)).toEqual(['0%', '<0.1%', '99.9%', '100%']);
});

it.each([
  ['topics/cores/11.yaml', 'items:\n  - {node: A, msc: primes}\n', ':2: "primes" is not an MSC code'],
  [
    'topics/cores/11.yaml',
    'items:\n<<<<<<< HEAD\n',
    ':2: this is not valid YAML: it holds an unresolved merge conflict',
  ],
  ['topics/cores/primes.yaml', 'items: []\n', ':1: the name of the file'],
  ['manifests/coverage/expected.yaml', 'counts:\n  11-XX: many\n', ':2: "11-XX: many" is not'],
])('refuses a broken %s', async (path, text, message) => {
  await expect(measure(folderWith({ ...TREE, [path]: text }))).rejects.toThrow(path + message);
});

it('counts the documents of each class, and keeps the old counts if one request fails', async () => {
  let broken = '';
  const { url } = await serviceWith(({ searchParams }) => {
    const code = searchParams.get('search_string').slice('cc:'.length);
    return code === '97'
      ? undefined
      : { body: JSON.stringify(code === broken ? {} : { status: { nr_total_results: 2 * code } }) };
  });
  const root = folderWith(TREE);
  const { counts } = await countDocuments(root, { url, pauseMs: 0 });
  expect([Object.keys(counts).length, counts['97-XX']]).toEqual([63, 0]);
  expect((await measure(root)).codes.find(({ code }) => code === '11-XX').c0).toBe(2 / 22);
  const before = filesOf(root);
  broken = '05';
  await expect(countDocuments(root, { url, pauseMs: 0 })).rejects.toThrow('gave no count');
  expect(filesOf(root)).toEqual(before);
});
