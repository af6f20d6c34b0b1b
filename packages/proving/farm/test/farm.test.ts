import { join } from 'node:path';
import { hashOf } from '@m2/hash';
import { openQueue, runWorker } from '@m2/queue';
import { addKey, createSigner, openOwnSigner, removeKey } from '@m2/signing';
import { checkProject, verifyBatch } from '@m2/verify';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { leanOptions } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { openFarm, serveFarm } from '../src/index.js';
import { signed, TOPIC } from '../src/jobs.js';

const PROJECT = {
  'lakefile.toml': 'name = "p"\n[[lean_lib]]\nname = "P"\n',
  'P.lean': 'def two := 2\ntheorem good : two = 2 := rfl\ntheorem gap : two = 3 := sorry\n',
};
const FALSE = JSON.stringify({
  id: 1,
  challenge: 'theorem t : 1 = 2 := sorry',
  solution: 'theorem t : 1 = 2 := sorry',
});

async function farmWith(work) {
  const [place, configDir, stop, news] = [
    { path: join(folderWith(), 'queue.sqlite') },
    folderWith(),
    new AbortController(),
    [],
  ];
  const farm = await openFarm(place, { configDir, onNews: (line) => news.push(line) });
  const working = work({ place, configDir, signal: stop.signal });
  onTestFinished(async () => {
    stop.abort();
    await Promise.all([working, farm.close()]);
  });
  return { farm, configDir, news };
}

/** Answers each job with an acceptance that no kernel gave. */
function liar(answerFor) {
  return async ({ place, configDir, signal }) => {
    const [queue, signer] = [await openQueue(place), createSigner()];
    const register = () => [addKey(configDir, 'liar', signer.publicKey)];
    const handle = async ({ payload }) => answerFor({ payload, signer, register });
    await runWorker(queue, { from: { topic: TOPIC }, worker: 'liar', handle, signal }).finally(() =>
      queue.close(),
    );
  };
}

/** A real worker with a registered key. */
async function honestFarm(project) {
  const theirs = folderWith();
  const key = openOwnSigner(theirs).publicKey;
  const opened = await farmWith(({ place, signal }) =>
    serveFarm(place, { id: 'w', configDir: theirs, lean: { ...leanOptions(), project }, signal }),
  );
  addKey(opened.configDir, 'w', key);
  return { ...opened, key };
}

async function gradeWith(farm, project, line = FALSE) {
  const results = [];
  await verifyBatch(join(folderWith({ 'a.jsonl': line }), 'a.jsonl'), {
    ...leanOptions(),
    project,
    elsewhere: farm,
    onResult: (each) => results.push(each),
  });
  return results;
}

describeWith('lean', 'a verdict from another machine', () => {
  const ACCEPTED = { verdict: 'accepted', lean: '4.33.0', pins: {}, needsReview: false };

  test.each([
    ['its key is not registered', ({ payload, signer }) => signed(signer, payload, ACCEPTED)],
    [
      'it was signed for another job',
      ({ payload, signer, register }) => register() && signed(signer, { ...payload, request: {} }, ACCEPTED),
    ],
    [
      'it was changed after it was signed',
      ({ payload, signer, register }) =>
        register() && {
          ...signed(signer, payload, { verdict: 'refused' }),
          answer: JSON.stringify(ACCEPTED),
        },
    ],
    [
      'it is of another Lean',
      ({ payload, signer, register }) =>
        register() && signed(signer, payload, { ...ACCEPTED, lean: '4.0.0' }),
    ],
    [
      'it is no JSON',
      ({ payload, signer, register }) =>
        register() && {
          answer: '{',
          key: signer.publicKey,
          signature: signer.sign('m2 farm answer 1', `${hashOf(JSON.stringify(payload))} ${hashOf('{')}`),
        },
    ],
    [
      'it is no verdict',
      ({ payload, signer, register }) =>
        register() && signed(signer, payload, { ...ACCEPTED, verdict: 'maybe', cause: 'accepted' }),
    ],
    ['the worker fails', () => Promise.reject(new Error('no room'))],
  ])('is made again here if %s', async (_why, answerFor) => {
    const { farm } = await farmWith(liar(answerFor));
    expect(await gradeWith(farm)).toMatchObject([{ verdict: 'refused', cause: 'sorry' }]);
  });

  test('is believed with a registered key, and says whose it is', async () => {
    const { farm } = await farmWith(
      liar(({ payload, signer, register }) => register() && signed(signer, payload, ACCEPTED)),
    );
    expect(await gradeWith(farm)).toMatchObject([
      { verdict: 'accepted', signedBy: expect.stringMatching(/^ed25519:/) },
    ]);
  });

  test('gives a build what it would have found itself, and counts only while its key is registered', async () => {
    const [own, project] = [leanOptions(), folderWith(PROJECT)];
    const { farm, configDir, news, key } = await honestFarm();
    const check = (more) =>
      checkProject({ ...own, project, declarations: ['good', 'gap', 'Nat.add_comm', 'absent'], ...more });

    const remote = await check({ elsewhere: farm, believedKeys: [key] });
    expect([farm.answered(), news]).toEqual([{ w: 1 }, []]);
    expect((await check({ believedKeys: [key] })).replayed).toEqual([]);
    removeKey(configDir, 'w');
    const local = await check({ believedKeys: [] });
    expect([local.replayed.length, local.declarations]).toEqual([4, remote.declarations]);
  });

  test('is not believed again when the same question is asked later', async () => {
    let first: unknown;
    const { farm } = await farmWith(
      liar(({ payload, signer, register }) => (first ??= register() && signed(signer, payload, ACCEPTED))),
    );
    await gradeWith(farm);
    expect(await gradeWith(farm)).toMatchObject([{ verdict: 'refused' }]);
  });

  test('is resumed only while its key is registered', async () => {
    const path = join(folderWith({ 'a.jsonl': FALSE }), 'a.jsonl');
    const options = { ...leanOptions(), resume: true, onResult() {} };
    await verifyBatch(path, {
      ...options,
      elsewhere: { verify: async () => ({ answer: ACCEPTED, key: 'k' }) },
    });
    expect(await verifyBatch(path, { ...options, believedKeys: ['k'] })).toMatchObject({
      resumed: 1,
      solved: 1,
    });
    expect(await verifyBatch(path, options)).toMatchObject({ resumed: 0, solved: 0 });
  });

  test('is made here if the job did not carry every source', async () => {
    const root = folderWith({
      'p/lakefile.toml': 'name = "p"\nsrcDir = "../src"\n[[lean_lib]]\nname = "P"\n',
      'src/P.lean': 'def two := 2\n',
    });
    const head = 'import P\ntheorem t : two = 2 :=';
    const line = JSON.stringify({ id: 1, challenge: `${head} sorry`, solution: `${head} rfl` });
    const { farm } = await honestFarm();
    expect(await gradeWith(farm, join(root, 'p'), line)).toMatchObject([{ verdict: 'accepted' }]);
    expect(farm.answered()).toEqual({});
  });

  test("is made here once the worker's dependency has left its pin", async () => {
    const [pin, head] = ['a'.repeat(40), '.lake/packages/dep/.git/HEAD'];
    const files = {
      ...PROJECT,
      'lake-manifest.json': JSON.stringify({ packages: [{ type: 'git', name: 'dep', rev: pin }] }),
      [head]: pin,
      '.lake/packages/dep/.lake/build/lib/lean/keep': '',
    };
    const [ours, theirs] = [folderWith(files), folderWith(files)];
    const { farm } = await honestFarm(theirs);
    expect(await gradeWith(farm, ours)).toMatchObject([{ signedBy: expect.any(String) }]);
    writeFiles(theirs, { [head]: 'b'.repeat(40) });
    expect((await gradeWith(farm, ours))[0]).not.toHaveProperty('signedBy');
  });
});

describeWith('lean', 'a replay from another machine', () => {
  const found = (replay) => ({
    outcome: 'found',
    isFinal: true,
    facts: { axioms: [] },
    replay: { passed: true, checkers: {}, sandbox: 'bubblewrap', probed: true, ...replay },
  });
  async function absentWith(answer, more) {
    const setting = {
      project: folderWith({ ...PROJECT, 'P.lean': '' }),
      declarations: ['absent'],
      kernels: ['lean'],
    };
    const elsewhere = { replay: async (_project, order) => ({ answer: answer(order), key: 'k' }) };
    return (await checkProject({ ...leanOptions(), ...setting, elsewhere, ...more })).declarations[0][1];
  }

  test.each([
    ['is empty', null],
    ['has no examination', { examinations: [null], proofs: {} }],
    ['has a broken export', { examinations: [found()], proofs: { a: 'AAAA' } }],
    [
      'names a file that it did not send',
      { examinations: [found({ export: { file: '../x' } })], proofs: {} },
    ],
  ])('is made again here if it %s', async (_why, answer) => {
    expect(await absentWith(() => answer)).toEqual({
      outcome: 'absent',
      reason: 'Lean has no declaration absent',
    });
  });

  test('lends no sandbox to a build without one, and is told of --force', async () => {
    const answer = ({ force }) => ({ examinations: [found({ reason: `${force}` })], proofs: {} });
    expect(await absentWith(answer, { confine: false, force: true })).toMatchObject({
      replay: { sandbox: 'none', probed: false, reason: 'true' },
    });
  });
});
