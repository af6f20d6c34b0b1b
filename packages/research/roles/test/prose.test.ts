import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replayRun } from '@m2/agent-core';
import { mintTags } from '@m2/tree';
import { expect, test } from 'vitest';
import { commitTree, runScripted } from '../../../../bench/agents/harness.js';
import { curate } from '../../../../bench/agents/prose/curate.js';
import { enumerate } from '../../../../bench/agents/prose/enumerate.js';
import { exercise } from '../../../../bench/agents/prose/exercise.js';
import { explain } from '../../../../bench/agents/prose/explain.js';
import { explore } from '../../../../bench/agents/prose/explore.js';
import { understand } from '../../../../bench/agents/prose/understand.js';
import {
  EUCLID,
  EUCLID_FIELDS,
  EUCLID_TEXT,
  NEW,
  node,
  PRIME,
  records,
} from '../../../../bench/agents/prose/world.js';
import { machineAt } from '../../../../fixtures/agents.js';
import { folderWith } from '../../../../fixtures/folders.js';
import { git } from '../../../../fixtures/git.js';
import { roleNamed } from '../src/index.js';
import { paragraphsOf } from '../src/prose/grounding.js';
import { isInSteps } from '../src/prose/style.js';

/** The tree of a suite, on which `run` does its first item unless it is told otherwise. */
async function worldOf(suite, files = {}) {
  const [root, machine, role, [item]] = [
    folderWith(),
    machineAt(folderWith()),
    roleNamed(suite.role),
    suite.items,
  ];
  commitTree(root, { ...suite.files, ...files });
  await suite.prepare?.(root, machine);
  const run = (job = {}, script = item.reference, options = { withoutBranch: true }) =>
    runScripted(machine, root, role, { ...item.job, ...job }, script, options);
  return { root, machine, role, run };
}

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the solver sees only the task, and what it does not solve is queued under the tag that the exercise gets', async () => {
  const { root, run } = await worldOf(exercise);
  const { branch, files, requests } = await run({}, undefined, {});
  const asked = requests.filter(({ body }) => JSON.parse(body).model === 'referee');
  expect(asked.map(({ body }) => /Reduce the exponent|theorem gives/.test(body))).toEqual([false, false]);
  expect(linesOf(files['queues/exercises.jsonl'])).toMatchObject([
    { version: 1, tag: NEW[1], reason: 'other-answer', solver: 'referee', answer: '5' },
  ]);
  git(root, 'merge', '--ff-only', branch);
  await mintTags(root);
  const [{ tag }] = linesOf(readFileSync(join(root, 'queues/exercises.jsonl'), 'utf8'));
  expect(readFileSync(join(root, `nodes/${tag.slice(0, 3)}/${tag}.md`), 'utf8')).toContain(
    'An inverse modulo eleven',
  );
});

test('with no model of another family, each exercise goes to a person', async () => {
  const models = 'models:\n  - {id: writer, family: first, provider: local, tier: 1, input: 1, output: 1}\n';
  const { run } = await worldOf(exercise, { 'manifests/models.yaml': models });
  const { files } = await run({}, undefined, { withoutBranch: true, models: { judge: undefined } });
  expect(linesOf(files['queues/exercises.jsonl']).map(({ reason }) => reason)).toEqual([
    'no-solver',
    'no-solver',
  ]);
});

test("a paper's records hold none of its sentences, a doubt is queued, and the run replays", async () => {
  const { root, machine, role, run } = await worldOf(understand);
  const { files, summary } = await run();
  expect(linesOf(files['queues/classify-review.jsonl'])).toMatchObject([
    { item: 'ax://paper/2401.00001#UNK1', confidence: 0.6 },
  ]);
  expect(await replayRun(machine, root, role, summary.id)).toEqual({ differences: [] });
  const concepts = await run(understand.items[1].job, understand.items[1].reference);
  expect(linesOf(concepts.files['records/understand/arxiv/concepts/2401.00001.jsonl'])[0]).toEqual({
    ...{ version: 1, item: 'ax://paper/2401.00001#DEF1', locator: '2401.00001v1#DEF1', msc: ['11A41'] },
    concepts: [{ wikidata: 'Q1' }, { name: 'isolated prime', flag: 'new-concept' }],
    ...{ defines: ['lonely'], by: 'm2-agent/understand@0.1.0', run: concepts.summary.id },
  });
});

test('a listed item is one mention, whose sources are no ids, and a second round cannot list it again', async () => {
  const { root, run } = await worldOf(enumerate);
  const { branch, files } = await run({}, undefined, {});
  const mentions = Object.values(files).flatMap(linesOf);
  expect(mentions).toMatchObject([
    { source: 'model-first', name: 'Tube lemma', msc: ['54D30'], cites: ['wikipedia:Tube_lemma'] },
  ]);
  expect(mentions[0].ids).toBeUndefined();
  git(root, 'merge', '--ff-only', branch);
  expect((await run()).said).toContain('"Tube lemma", "The tube lemma"');
});

test('no model is shown the text of a record that is not open', async () => {
  const closed = {
    id: 'wilson',
    title: 'Wilson',
    class: 'record',
    licence: 'NOASSERTION',
    text: 'Wilson wrote secretly.',
  };
  const { run } = await worldOf(curate, records('bench', [closed]));
  const turns = [
    [
      ['record', { record: 'bench:wilson' }],
      ['find_records', { query: 'Wilson' }],
    ],
  ];
  const { requests, said } = await run({}, { turns });
  expect(said).toMatch(/does not let its text be shown.*"record":"bench:wilson"/s);
  expect(requests.map(({ body }) => body).join()).not.toContain('secretly');
});

test('explain may write its own text again, and the run ends at a contradiction', async () => {
  const { root, run } = await worldOf(explain);
  const { job, reference } = explain.items[1];
  git(root, 'merge', '--ff-only', (await run(job, reference, {})).branch);
  const turns = [
    [['edit_file', { path: Object.keys(node(EUCLID_FIELDS, {}))[0], old: 'misses $4$', new: 'divides $4$' }]],
  ];
  const { summary } = await run(job, {
    turns,
    aside: () => ({ labels: [{ sentence: 2, label: 'contradicted' }] }),
  });
  expect(summary).toMatchObject({
    outcome: 'failure',
    turns: 1,
    reason: expect.stringContaining('It divides $4$'),
  });
});

const HUMAN = node(EUCLID_FIELDS, { Statement: EUCLID_TEXT, Explanations: '### L1 human\n\nMine.' });

test.each([
  ["L1 of 1R18J5H5YD is another's text", explain, { goal: 'L1' }, HUMAN],
  ['bench has no record "absent"', curate, { target: 'bench:absent' }],
  ['"54-XX" is no cell', enumerate, { target: '54-XX' }],
  ['the goal asks for 500 exercises', exercise, { goal: '500 exercises' }],
  ['a newer m2 wrote this line', exercise, {}, { 'queues/exercises.jsonl': '{"version":2}\n' }],
  ['needs a checkout of the arXiv corpus', understand, { constraints: {} }],
  ['explore works only for a project', explore, { on_behalf_of: 'schedule:nightly' }],
  ['a search of the web needs the network', explore, { constraints: { web: true } }],
])('a job is refused at its start: %s', async (message, suite, job, files = {}) => {
  await expect((await worldOf(suite, files)).run(job)).rejects.toThrow(message);
});

test('a list, a displayed formula and a heading make no paragraph of their own', () => {
  const first = `#### Idea\n\nTake [[it|${PRIME}]]:\n\n$$\nx\n\n= y\n$$\n\nand so:\n\n1. One.\n\n2. Two.`;
  expect(paragraphsOf(`${first}\n\nThen [[this|${EUCLID}]].`)).toEqual([first, `Then [[this|${EUCLID}]].`]);
});

test('steps count up from one', () => {
  expect(
    ['1. A.\n2. B.', 'If.\n\n1. A.\n\nOnly if.\n\n1. B.', '2. A.', '1. A.\n3. B.', 'A. 1. B.'].map(isInSteps),
  ).toEqual([true, true, false, false, false]);
});
