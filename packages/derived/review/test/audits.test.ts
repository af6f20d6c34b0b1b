import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTree } from '@m2/tree';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { AGENT, logFile, PERSON } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import {
  drawAuditSample,
  errorRates,
  quarantineCommandOf,
  readAudits,
  recordAuditVerdict,
  saveAuditSample,
} from '../src/index.js';

const STRATUM = 'statement|writer@1|model-a|p1';
const DRAW = { month: '2027-01', seed: 's' };
const written = (letter, line = AGENT) => ({
  ...nodeFile(letter.repeat(6), 'statement', {}, '## Statement\n\nIt holds.\n'),
  ...logFile(letter.repeat(6), ['*', 'add', line]),
});
const treeOf = () =>
  loadTree(
    folderWith({
      ...Object.assign({}, ...[...'ABCDE'].map((letter) => written(letter))),
      ...written('F', { ...AGENT, at: '2026-11-01T00:00:00Z' }),
      ...written('G', { ...AGENT, at: '2026-10-31T23:00:00Z' }),
      ...written('H', { ...AGENT, prompt: "it's | two" }),
      ...written('J', {}),
    }),
  );

test("a draw pools three months of the agents' work by stratum, and follows its seed", async () => {
  const tree = await treeOf();
  const [odd, usual] = drawAuditSample(tree, DRAW).strata;
  expect([usual.stratum, usual.tags.toSorted().map((tag) => tag[0])]).toEqual([STRATUM, [...'ABCDEF']]);
  expect(quarantineCommandOf(odd.stratum)).toBe(
    "m2 prov quarantine --agent writer@1 --model model-a --prompt 'it'\\''s | two'",
  );
  const three = (seed) => drawAuditSample(tree, { ...DRAW, seed, size: 3 }).strata[1].tags;
  expect(three('s')).toEqual(usual.tags.slice(0, 3));
  expect(three('t')).not.toEqual(three('s'));
});

test('a month has one draw, a node is drawn once, and only a drawn one takes a verdict', async () => {
  const tree = await treeOf();
  const { root } = tree;
  saveAuditSample(root, drawAuditSample(tree, DRAW));
  expect(() => saveAuditSample(root, drawAuditSample(tree, DRAW))).toThrow('has its sample already');
  expect(drawAuditSample(tree, { ...DRAW, month: '2027-02' }).strata).toEqual([]);
  expect(() => recordAuditVerdict(root, 'GGGGGG', 'correct', PERSON)).toThrow('is in no sample');
  expect(() => recordAuditVerdict(root, 'AAAAAA', 'fine', PERSON)).toThrow('"fine" is not correct');
  recordAuditVerdict(root, 'AAAAAA', 'correct', PERSON);
  recordAuditVerdict(root, 'AAAAAA', 'wrong-source', PERSON);
  appendFileSync(
    join(root, 'registers/audits.reg'),
    `2027-01 s ${STRATUM} GGGGGG correct ${PERSON} -\n2027-01 s ${STRATUM} BBBBBB correct bot:x -\n2027-01 s ${STRATUM} AAAAAA - - -\n`,
  );
  const { draws, findings } = readAudits(root);
  expect(findings.map(({ line }) => line)).toEqual([11, 12, 13]);
  expect(errorRates(draws).map(({ errors, read }) => [errors, read])).toEqual([
    [0, 1],
    [1, 1],
    [0, 1],
  ]);
});

test.each([
  [0, 300, 0.01, 'within'],
  [0, 100, 0.03, 'unsettled'],
  [1, 100, 0.0545, 'near'],
  [2, 1000, 0.0073, 'within'],
  [2, 100, 0.07, 'over'],
])('%i false statements in %i give the bound %f, which is %s', (errors, length, bound, state) => {
  const draws = Array.from({ length }, (_, at) => ({
    stratum: 'a',
    verdict: at < errors ? 'false' : 'correct',
  }));
  expect(errorRates(draws)[0]).toMatchObject({ bound: expect.closeTo(bound, 4), state });
});
