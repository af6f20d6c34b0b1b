import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { approve, forged, genuine, git, refusal, reject } from '../rig.js';

export function appeals(start) {
  async function proofLab(more = {}) {
    const made = await start({ programs: ['proofs'], settings: { patienceSeconds: 0 }, ...more });
    const author = await made.volunteer();
    const settle = async (label, more = '') => {
      const claim = await author.claim('proofs', genuine(1, label).trim() + more);
      await made.lab.upkeep();
      return author.outcome(claim);
    };
    const state = async () => (await made.lab.programs()).map(({ best, state }) => [best, state])[0];
    return { ...made, author, settle, state };
  }

  test('a program that the operator closed hands out no work, and a late result does not reopen it', async () => {
    const { lab, volunteer } = await start({ programs: ['heavy'] });
    const author = await volunteer();
    await author.claim('heavy', genuine(50, 'a'));
    await lab.setClosed('heavy', true);
    await lab.upkeep();
    expect([await lab.programs(), await author.search('heavy')]).toMatchObject([
      [{ best: 50, state: 'closed' }],
      null,
    ]);
    await lab.setClosed('heavy', false);
    expect(await author.search('heavy')).toMatchObject({ kind: 'search' });
  });

  test('every proof counts, a disproof and an open problem wait for a person, and the last closes the program', async () => {
    const { lab, author, settle, state, read } = await proofLab();
    expect(await author.take({ kinds: ['search'] })).toBeNull();
    const first = await settle('first/proof');
    expect(first).toMatchObject({ state: 'verified', merged: true, points: 20 });
    const brief = await author.search('proofs');
    expect(brief.experiment.parameters.theorem).not.toBe('first');
    expect((await read('result', { id: brief.earlier[0].id })).candidate).toBe(
      genuine(1, 'first/proof').trim(),
    );
    expect((await settle('first/disproof')).state).toBe('duplicate');

    const waiting = [await settle('second/disproof'), await settle('famous/proof', ' using first')];
    expect(waiting.map(({ state, points }) => [state, points])).toEqual([
      ['waiting', 0],
      ['waiting', 0],
    ]);
    expect([await state(), await author.search('proofs')]).toEqual([[1, 'open'], null]);
    expect((await lab.unread()).map(({ statement, state }) => `${statement} ${state}`)).toEqual([
      'theorem first verified',
      'theorem second waiting',
      'theorem famous waiting',
    ]);
    for (const { task } of [first, ...waiting]) await lab.decide(task);
    await expect(lab.decide(first.task)).rejects.toThrow('waits to be read');
    expect([await state(), (await author.standing()).points, await lab.unread()]).toEqual([
      [3, 'closed'],
      540,
      [],
    ]);
  });

  test('a theorem whose proof waits for its verdict is handed out last', async () => {
    const { author } = await proofLab();
    const aims = [];
    for (let count = 0; count < 4; count++) {
      const brief = await author.search('proofs');
      aims.push(brief.experiment.parameters.theorem);
      await author.submit(brief, { fileName: 'candidate.txt', candidate: forged(1, `${count}`), score: 1 });
    }
    expect(aims.slice(0, 3).sort()).toEqual(['famous', 'first', 'second']);
  });

  test('a declined proof leaves main with its points and the proofs that used it, and nobody is blamed', async () => {
    const { lab, author, settle, state, clone, read } = await proofLab();
    const [first, second] = [await settle('first/proof'), await settle('second/proof', ' using first')];
    const files = async () => readdirSync(await clone('proofs')).filter((name) => name.endsWith('.lean'));
    expect(await files()).toEqual(['000001-first.lean', '000002-second.lean']);

    expect((await lab.decide(first.task, 'The statement is vacuous')).revoked).toEqual([
      first.task,
      second.task,
    ]);
    expect([await files(), await state()]).toEqual([[], [null, 'open']]);
    expect(await author.standing()).toMatchObject({ points: 0, good: 0, bad: 0 });
    expect((await lab.experiments('proofs')).map(({ state }) => state)).toEqual(['open', 'open', 'blocked']);
    expect((await read('notebook', { query: 'vacuous' }))[0].kind).toBe('revocation');
    expect(await refusal(read('result', { id: first.task }))).toMatch(/^not_found/);
  });

  test('a proof that rests on something revoked is flagged once, keeps its points, and goes back to a person', async () => {
    const basis = { kernels: { lean: '4.33.0' }, statements: ['first'] };
    const alter = (program) => ({
      ...program,
      check: async (...given) => ({ ...(await program.check(...given)), basis }),
    });
    const revoked = [];
    const doubts = async ({ kernels }) =>
      revoked.filter((version) => version === kernels.lean).map((version) => `Lean ${version} is revoked.`);
    const { lab, author, settle, read } = await proofLab({ alter, doubts });
    const proof = await settle('first/proof');
    await lab.decide(proof.task);
    revoked.push('4.33.0');
    for (let round = 0; round < 2; round++) await lab.upkeep();
    expect(await author.outcome(proof)).toMatchObject({
      points: 20,
      reason: 'its points are in doubt. Lean 4.33.0 is revoked.',
    });
    expect(await read('notebook', { query: 'doubt' })).toHaveLength(1);
    await lab.decide(proof.task, 'It used the bug');
    expect((await author.standing()).points).toBe(0);
  });

  test('a ban shuts a key out, and a recheck undoes the verdicts that rest on it', async () => {
    const { lab, volunteer, veteran, read } = await start({ programs: ['quick', 'heavy'] });
    const [author, friend, crook, helper] = [
      await volunteer(),
      await volunteer(),
      await veteran(),
      await volunteer(),
    ];
    const judged = async (by, candidate, ...votes) => {
      const claim = await by.claim('heavy', candidate);
      for (const [voter, answer] of votes) await voter.check('heavy', answer);
      await lab.upkeep();
      return by.outcome(claim);
    };
    await judged(author, genuine(50, 'a'), [crook]);
    const passed = await judged(friend, forged(40, 'b'), [crook, approve]);
    const sunk = await judged(author, genuine(60, 'c'), [crook, reject], [helper, reject]);
    expect([passed.state, sunk.state]).toEqual(['verified', 'rejected']);
    await crook.call('post', { id: '1'.repeat(32), program: 'heavy', text: 'Spam', by: 'person' });

    await lab.setBanned(crook.key, true);
    expect(await lab.recheck(crook.key)).toEqual({
      checked: 5,
      revoked: [passed.task],
      restored: [sunk.task],
    });
    expect(await refusal(crook.search())).toBe('forbidden: this key is banned from the lab');
    expect(await friend.standing()).toMatchObject({ points: 0, good: 0, bad: 1 });
    expect(await author.standing()).toMatchObject({ points: 40, good: 2, bad: 0 });
    expect(await helper.standing()).toMatchObject({ points: 0, good: 0, bad: 1 });
    expect(await read('chat', { program: 'heavy' })).toEqual([]);
    expect((await read('leaderboard', {})).map(({ key }) => key)).toEqual([
      author.key,
      friend.key,
      helper.key,
    ]);
    await lab.setBanned(crook.key, false);
    expect((await crook.search()).kind).toBe('search');
  });

  test('when a mended checker fails the best result, the next best takes its place on main', async () => {
    let isMended = false;
    const alter = (program) => ({
      ...program,
      check: (text) => program.check(isMended ? text.replace('hole', '') : text),
    });
    const { lab, volunteer, clone } = await start({ alter });
    const [one, other] = [await volunteer(), await volunteer()];
    await one.claim('quick', genuine(50, 'a'));
    await other.claim('quick', genuine(90, 'hole'));
    await one.claim('quick', genuine(70, 'b'));
    isMended = true;
    await lab.recheck(other.key);
    expect(await git(await clone('quick'), 'show', 'main:candidate.txt')).toBe(genuine(70, 'b').trim());
    expect((await lab.programs())[0].best).toBe(70);
    expect(
      (await lab.experiments('quick')).filter(({ state }) => state === 'closed').map(({ branch }) => branch),
    ).toEqual(['combine-90', 'vary-90']);
  });
}
