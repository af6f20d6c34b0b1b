import { join } from 'node:path';
import { openQueue, runWorker } from '@m2/queue';
import { addKey, createSigner, openOwnSigner, removeKey } from '@m2/signing';
import { checkProject, verifyBatch } from '@m2/verify';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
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

async function gradeWith(farm) {
  const results = [];
  await verifyBatch(join(folderWith({ 'a.jsonl': FALSE }), 'a.jsonl'), {
    ...leanOptions(),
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
    const [own, theirs, project] = [leanOptions(), folderWith(), folderWith(PROJECT)];
    const key = openOwnSigner(theirs).publicKey;
    const { farm, configDir, news } = await farmWith(({ place, signal }) =>
      serveFarm(place, { id: 'w', configDir: theirs, lean: leanOptions(), signal }),
    );
    addKey(configDir, 'w', key);
    const check = (more) =>
      checkProject({ ...own, project, declarations: ['good', 'gap', 'Nat.add_comm', 'absent'], ...more });

    const remote = await check({ elsewhere: farm, believedKeys: [key] });
    expect([farm.answered(), news]).toEqual([{ w: 1 }, []]);
    expect((await check({ believedKeys: [key] })).replayed).toEqual([]);
    removeKey(configDir, 'w');
    const local = await check({ believedKeys: [] });
    expect([local.replayed.length, local.declarations]).toEqual([4, remote.declarations]);
  });
});
