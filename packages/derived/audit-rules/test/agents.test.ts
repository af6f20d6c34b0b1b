import { SANITY_CHECKS } from '@m2/records';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { commitAll } from '../../../../fixtures/git.js';
import { logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { audit, gate } from './world.js';

const TAG = 'AAAAAA';
const LINE = { agent: 'm2-agent/write@1.0.0', model: 'gpt-5', run: 'r-1', human: null };
const SANE = [{ tag: TAG, results: Object.fromEntries(SANITY_CHECKS.map((check) => [check, 'n/a'])) }];
const RUN = {
  ...LINE,
  models: ['gpt-5'],
  target: TAG,
  nodes: [TAG],
  on_behalf_of: 'project:x',
  spend_usd: 1,
  budget_usd: 2,
  sanity: SANE,
};
const BASE = nodeFile(TAG, 'statement', {}, '## Statement\n');

const run = (changes = {}, path = 'runs/r-1.json') => ({ [path]: JSON.stringify({ ...RUN, ...changes }) });
const logged = (field = 'body.statement', changes = {}) =>
  logFile(TAG, [field, 'add', { ...LINE, ...changes }]);
const saying = (text, fields = {}) => nodeFile(TAG, 'statement', fields, `## Statement\n\n${text}\n`);
const SOUND = { ...saying('It holds.'), ...logged(), ...run() };
const judgedBy = (model) => run({ judges: [{ tag: TAG, model, verdict: 'pass' }] });

test.each([
  ['P02', 'has no summary', logged('body.statement', { run: 'r-2' })],
  ['P02', 'is not one of m2-agent/write@1.0.0', run({ agent: 'm2-agent/prove@1.0.0' })],
  ['P02', 'did not use gpt-5', run({ models: [] })],
  ['P02', 'its outcome is none of success', run({ outcome: 'sucess' }, 'runs/r-2.json')],
  ['P03', 'acted for "bot:x"', run({ on_behalf_of: 'bot:x' })],
  ['X01', 'write may not change "name"', saying('It holds.', { name: 'Other' })],
  ['X01', 'may not change "body.statement"', run({ nodes: [] })],
  ['X01', 'this file is not for write', { 'registers/reviewers.reg': 'x' }],
  ['X01', 'has no target', run({ target: undefined })],
  ['X02', 'spent $3 of $2', run({ spend_usd: 3 })],
  ['X02', 'does not show its spend', run({ spend_usd: 0 })],
  ['X04', 'wrote "formal[0].fidelity_reviews"', logged('formal[0].fidelity_reviews', { agent: 'other@1' })],
  ['X04', 'touches a review', { [`reviews/AAA/${TAG}.yaml`]: 'reviews: []' }],
  [
    'X04',
    'touches "fidelity_reviews"',
    saying('It holds.', {
      formal: [{ system: 'lean4', decl: 'x', match: 'exact', fidelity_reviews: ['r'] }],
    }),
  ],
  ['X05', 'has no result of small_cases', run({ sanity: [] })],
  [
    'X07',
    '"theorem of Green and Tao"',
    saying('By the theorem of Green and Tao, and [[Wilson’s theorem|AAAAAA]].'),
  ],
  [
    'X08',
    '"mine" is not in the register',
    {
      ...logged('body.statement', { model: 'mine' }),
      'manifests/models.yaml': 'models: [{id: mine, family: a, provider: local, input: 0, output: 0}]',
    },
  ],
  ['X09', 'of the family openai, as the writer is', judgedBy('gpt-5-mini')],
])('in the gate, %s finds "%s"', async (rule, message, edits) => {
  expect(await gate(rule, BASE, { ...SOUND, ...judgedBy('claude-opus-5-5') })).toMatchObject({
    state: 'pass',
    findings: [],
  });
  expect((await gate(rule, BASE, { ...SOUND, ...edits })).findings).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a role may rewrite its own text, and not once a person has confirmed it', async () => {
  const own = ['body.statement', 'add', { ...LINE, run: 'r-0' }];
  const again = ['body.statement', 'change', LINE];
  const after = (...lines) =>
    gate(
      'X01',
      { ...saying('Old.'), ...logFile(TAG, ...lines) },
      { ...SOUND, ...logFile(TAG, ...lines, again) },
    );
  expect((await after(own)).findings).toEqual([]);
  expect((await after(own, ['body.statement', 'confirm'])).findings).toEqual([
    expect.stringContaining('a person has confirmed it'),
  ]);
});

test('a merged summary may not be rewritten', async () => {
  expect((await gate('P02', SOUND, run({ spend_usd: 0.1 }))).findings).toEqual([
    expect.stringContaining('changed or removed'),
  ]);
});

test('P05 wants each source of an agent to be the record that its run described', async () => {
  const records = recordFiles({
    zbmath: [{ id: '7', title: 'On trees', date: '1999-01', ids: { doi: ['10.1/a'] } }],
  });
  const findings = async (doi, year) => {
    const sources = [{ tag: TAG, record: 'zbmath:7', title: 'On trees', year }];
    return (
      await audit('P05', {
        ...records,
        ...saying('It.', { sources: [{ doi }] }),
        ...logged('sources'),
        ...run({ sources }),
      })
    ).findings;
  };
  expect(await findings('10.1/a', '1999')).toEqual([]);
  expect(await findings('10.1/a', '2001')).toEqual([expect.stringContaining('describes zbmath:7 otherwise')]);
  expect(await findings('10.1/b', '1999')).toEqual([expect.stringContaining('no imported record')]);
});

test('X03 reports a role whose runs of two weeks ago were seldom merged', async () => {
  const started = new Date(Date.now() - 10 * 86_400_000).toISOString();
  const findings = async (failures) => {
    const failed = Array.from({ length: failures }, (_, at) => run({ started }, `build/runs/f-${at}.json`));
    const root = folderWith(
      Object.assign({ ...SOUND }, run({ started }), run({ started }, 'runs/r-2.json'), ...failed),
    );
    commitAll(root);
    return (await audit('X03', root)).findings;
  };
  expect([await findings(6), await findings(7)]).toEqual([
    [],
    [expect.stringContaining('2 of 9 runs of write with gpt-5')],
  ]);
});
