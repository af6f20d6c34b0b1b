import { clusterMentions } from '@m2/inventory';
import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { arxivCorpus, mentionsWith, rowsWith } from '../../../../fixtures/inventory.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { audit, gate } from './world.js';

const [ROW, A] = ['7K3QX2M9R2', 'AAAAAA'];
const row = (fields) => rowsWith({ [ROW]: fields });
const decided = (value, more) => row({ outcome: { value, by: 'github:curator', ...more } });
const ofA = decided('node', { target: [A] });
const listing = nodeFile(A, 'statement', { inventory: [ROW] });
const retired = (more) =>
  nodeFile(A, 'statement', { retired: { date: '2027-01-01', reason: 'merged', ...more } });
const RULES = { 'schema/outcomes.v1.yaml': 'rules:\n  - {id: book, outcome: out_of_scope}\n' };
const item = (fields) =>
  mentionsWith({ 'arxiv:2401.00001#A': { class: 'record', locator: '2401.00001v1#t-1', ...fields } });

it.each([
  [
    'I01',
    { ...listing, ...ofA },
    [listing, { ...listing, ...row() }, { ...listing, ...decided('node', { target: ['BBBBBB'] }) }],
  ],
  [
    'I02',
    { ...ofA, ...retired({ successor: ['BBBBBB'] }) },
    [ofA, { ...ofA, ...retired() }, decided('member'), { 'records/inventory/7K3.jsonl': '{\n' }],
  ],
  [
    'I03',
    row({ mentions: ['m2://rec/model-x/1', 'm2://rec/book/1'] }),
    [row({ mentions: ['m2://rec/model-x/1'] })],
  ],
  [
    'I04',
    { ...RULES, ...decided('out_of_scope', { rule: 'book' }) },
    [
      decided('out_of_scope', { rule: 'book' }),
      { ...RULES, ...decided('record', { rule: 'book' }) },
      row({ outcome: { value: 'record' } }),
    ],
  ],
  [
    'D06',
    {
      ...item({ number: '1.2' }),
      ...mentionsWith({ 'arxiv:2401.00002': { class: 'record', name: 'A title' } }),
    },
    [
      { name: 'x' },
      { text_ref: 'x' },
      { also: ['Let x be'] },
      { label: 'two words' },
      { hash: 'text' },
      { cited: [{ locator: 'Let $x$' }] },
    ].map(item),
  ],
])('%s tells good from bad', async (rule, good, bad) => {
  expect(await audit(rule, good)).toMatchObject({ state: 'pass', findings: [] });
  for (const files of bad)
    expect((await audit(rule, files)).findings).toEqual([expect.stringContaining(`: ${rule}: `)]);
});

it('I02 sees in the gate that the node of a row was deleted', async () => {
  expect((await gate('I02', { ...ofA, ...listing }, { 'nodes/AAA/AAAAAA.md': null })).verdict).toBe('fail');
});

it('I05 counts to the last commit', async () => {
  for (const [until, count] of [
    ['1999-01-01', 1],
    ['2999-01-01', 0],
  ]) {
    const root = folderWith(decided('deferred', { until }));
    commitAll(root);
    expect((await audit('I05', root)).findings).toHaveLength(count);
  }
});

it('I06 finds a class of which two sources share little, and I04 passes what clustering wrote', async () => {
  const caught = (source, items, msc) =>
    items.map((each) => [`${source}:${msc}${each}`, { msc: [msc], ids: { doi: [`${msc}${each}`] } }]);
  const mentions = [
    ...caught('nlab', [1, 2, 3, 4], '11'),
    ...caught('book', [4, 5, 6, 7], '11'),
    ...caught('nlab', [1, 2], '20'),
    ...caught('book', [1, 2], '20'),
  ];
  const root = folderWith(mentionsWith({ ...Object.fromEntries(mentions), 'mathlib:x': {} }));
  await clusterMentions(root);
  expect((await audit('I06', root)).findings).toEqual([
    expect.stringContaining('class 11 has 7 rows of about 12 items'),
  ]);
  expect((await audit('I04', root)).state).toBe('pass');
});

it('D05 compares the mentions with the checkout, and skips without one', async () => {
  const corpus = (...objects) => ({ arxiv: folderWith(arxivCorpus({ '2401.00001': { objects } })) });
  const theorem = { tag: 'A', local: 't-1' };
  expect((await audit('D05', item())).state).toBe('skip');
  expect((await audit('D05', item(), corpus(theorem, { kind: 'remark', local: 'r' }))).state).toBe('pass');
  for (const [files, objects, message] of [
    [item(), [theorem, { local: 't-2' }], 't-2 has no tag'],
    [item(), [theorem, { tag: 'B', local: 't-2' }], '#B has no live mention'],
    [item({ kind: 'proof' }), [theorem], 'is attached to nothing'],
    [item({ attached_to: 'ax://paper/2401.00001#Z' }), [theorem], 'which is no mention'],
  ])
    expect((await audit('D05', files, corpus(...objects))).findings).toEqual([
      expect.stringContaining(message),
    ]);
});
