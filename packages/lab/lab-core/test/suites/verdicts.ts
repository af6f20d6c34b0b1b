import { M2Error } from '@m2/diagnostics';
import { expect, test } from 'vitest';
import { approve, forged, genuine, reject } from '../rig.js';

export function verdicts(start) {
  test('tier 0 gets its verdict at once, with the highest points that apply', async () => {
    const { volunteer, read } = await start();
    const one = await volunteer();
    const told = async (...claim) => {
      const { state, points, merged, reason } = await one.claim('quick', ...claim);
      return [state, points, merged, reason];
    };
    expect(await told(genuine(50, 'a'))).toEqual(['verified', 20, true, '']);
    expect(await told(genuine(50, 'b'))).toEqual(['verified', 2, false, '']);
    expect(await told(`${genuine(50, 'a').trim()} reworded`)).toEqual([
      'duplicate',
      0,
      false,
      expect.stringMatching('same answer'),
    ]);
    expect(await told(forged(60, 'c'))).toEqual(['rejected', 0, false, 'line 1: the seal is wrong']);
    expect(await told(genuine(60, 'd'), { score: 61 })).toEqual([
      'rejected',
      0,
      false,
      'it claims 61, and scores 60',
    ]);
    expect(await told(genuine(10_000, 'e'))).toEqual(['verified', 50, true, '']);
    expect(await told(genuine(10_002, 'f'))).toEqual(['verified', 500, true, '']);
    expect(await told(genuine(10_001, 'g'))).toEqual(['verified', 2, false, '']);

    expect(await one.standing()).toMatchObject({ points: 574, good: 5, bad: 2, reputation: 6 / 9 });
    expect((await read('programs', {}))[0]).toMatchObject({ best: 10_002, state: 'open' });
    const kinds = (await read('notebook', {})).map(({ kind }) => kind).reverse();
    expect(kinds).toEqual([
      'result',
      'dead-end',
      'dead-end',
      'dead-end',
      'dead-end',
      'result',
      'result',
      'dead-end',
    ]);
  });

  test("in tier 1 a trusted check confirms alone, but main takes only what the lab's checker passes", async () => {
    const checked = [];
    const alter = (program) => ({ ...program, check: (text) => checked.push(text) && program.check(text) });
    const { volunteer, veteran, lab, read } = await start({ programs: ['quick', 'heavy'], alter });
    const [author, trusted] = [await volunteer(), await veteran()];
    const judged = async (candidate, answer) => {
      const claim = await author.claim('heavy', candidate);
      await lab.upkeep();
      expect(await author.outcome(claim)).toMatchObject({ state: 'pending' });
      expect(await author.check('heavy')).toBeUndefined();
      const brief = await trusted.check('heavy', answer);
      expect(JSON.stringify(brief)).not.toMatch(new RegExp(`${author.key}|${claim.task}`));
      await lab.upkeep();
      return [(await author.outcome(claim)).state, checked.includes(candidate)];
    };
    expect(await judged(genuine(50, 'best'))).toEqual(['verified', true]);
    expect(await judged(genuine(40, 'lesser'))).toEqual(['verified', false]);
    expect(await judged(forged(60, 'false'), approve)).toEqual(['rejected', true]);
    expect(await trusted.standing()).toMatchObject({ good: 5, bad: 1, trusted: false });
    expect((await read('program', { program: 'heavy' })).best).toBe(50);
  });

  test('a claim waits for checks only if another computer could make them', async () => {
    const { volunteer, lab } = await start({ programs: ['heavy'], settings: { patienceSeconds: 1e6 } });
    const author = await volunteer();
    const stateOf = async (candidate) => {
      const claim = await author.claim('heavy', candidate);
      await lab.upkeep();
      return (await author.outcome(claim)).state;
    };
    expect([await stateOf(genuine(50, 'a')), await stateOf(forged(60, 'b'))]).toEqual([
      'verified',
      'rejected',
    ]);
    await volunteer();
    expect(await stateOf(genuine(70, 'c'))).toBe('pending');

    const [waiting, ...others] = await lab.pending();
    expect([waiting.dueAt - waiting.claimedAt, others]).toEqual([1e9, []]);
    await lab.stopWaiting();
    await lab.upkeep();
    expect((await lab.programs())[0].best).toBe(70);
  });

  test('fresh keys alone neither confirm a claim nor reject one, and a split draws a third', async () => {
    const { volunteer, veteran, lab } = await start({
      programs: ['quick', 'heavy'],
      settings: { patienceSeconds: 1e6 },
    });
    const [author, wrong] = [await volunteer(), await volunteer()];
    const judged = async (candidate, ...answers) => {
      const claim = await author.claim('heavy', candidate);
      for (const [checker, answer] of answers) {
        await lab.upkeep();
        expect((await author.outcome(claim)).state).toBe('pending');
        expect((await (checker ?? (await volunteer())).check('heavy', answer)).candidate).toBe(candidate);
      }
      await lab.upkeep();
      return (await author.outcome(claim)).state;
    };
    expect(await judged(genuine(50, 'a'), [null, reject], [null, reject])).toBe('verified');
    expect(await judged(forged(40, 'b'), [null, approve], [null, approve])).toBe('rejected');
    const right = await veteran();
    expect(await judged(forged(40, 'c'), [wrong, approve], [right], [])).toBe('rejected');
    expect(await wrong.standing()).toMatchObject({ good: 0, bad: 1, points: 0 });
    expect(await right.standing()).toMatchObject({ good: 4, bad: 0 });
  });

  test('a verifier that hands in what it was shown gets a duplicate, although its copy is confirmed first', async () => {
    const { volunteer, veteran, lab, clock } = await start({ programs: ['quick', 'heavy'] });
    const [author, thief, slow, friend] = [
      await volunteer(),
      await volunteer(),
      await volunteer(),
      await veteran(),
    ];
    const original = await author.claim('heavy', genuine(50, 'a'));
    const { candidate } = await thief.check('heavy');
    await slow.take({ kinds: ['check'], programs: ['heavy'] });
    const copy = await thief.claim('heavy', candidate);
    await friend.check('heavy');
    await lab.upkeep();
    expect((await thief.outcome(copy)).state).toBe('pending');

    clock.time += 3600_000;
    await lab.upkeep();
    expect(await author.outcome(original)).toMatchObject({ state: 'verified', points: 20 });
    expect(await thief.outcome(copy)).toMatchObject({ state: 'duplicate', points: 0 });
  });

  test('a check that is dropped goes to another computer, once its secret wait is over', async () => {
    const { volunteer, clock } = await start({ programs: ['heavy'], settings: { drawSeconds: 1000 } });
    const [author, first, second] = [await volunteer(), await volunteer(), await volunteer()];
    await author.claim('heavy', genuine(50, 'a'));
    const wish = { kinds: ['check'] };
    expect([await first.take(wish), await second.take(wish)]).toEqual([null, null]);
    clock.time += 1000_000;
    const { task } = await first.take(wish);
    expect(await second.take(wish)).toBeNull();
    await first.call('give_up', { task });
    expect(await first.take(wish)).toBeNull();
    expect((await second.take(wish)).candidate).toBe(genuine(50, 'a'));
  });

  test('tier 2 is run three times on fresh seeds, and the median scores', async () => {
    const { volunteer, veteran, lab } = await start({ programs: ['quick', 'noisy'] });
    const [author, ...checkers] = [await volunteer(), await veteran(), await volunteer(), await volunteer()];
    const judged = async (candidate, scores) => {
      const claim = await author.claim('noisy', candidate);
      const seeds = new Set();
      for (const [at, checker] of checkers.entries()) {
        expect((await author.outcome(claim)).state).toBe('pending');
        seeds.add((await checker.check('noisy', () => ({ valid: true, score: scores[at] }))).seed);
        await lab.upkeep();
      }
      expect(seeds.size).toBe(3);
      return author.outcome(claim);
    };
    const best = await judged(genuine(100, 'a'), [105, 106, 107]);
    expect(best.merged).toBe(true);
    expect(best.score).toSatisfy((score) => score > 100 && score < 102);
    expect(await judged(genuine(80, 'b'), [79, 9000, 81])).toMatchObject({
      state: 'verified',
      score: 81,
      points: 2,
    });
  });

  test('a lab without its checker keeps the claim, and a candidate that breaks the checker blocks no other', async () => {
    let fault = new M2Error('unavailable', 'no Lean');
    const alter = (program) => ({
      ...program,
      check: async (text) => (text.includes('odd') ? Promise.reject(fault) : program.check(text)),
    });
    const { volunteer, lab, clock, faults } = await start({
      programs: ['heavy'],
      settings: { patienceSeconds: 0 },
      alter,
    });
    const author = await volunteer();
    const claims = [
      await author.claim('heavy', genuine(5, 'odd')),
      await author.claim('heavy', genuine(6, 'plain')),
    ];
    const later = async () => {
      for (let minutes = 0; minutes < 3; minutes++, clock.time += 60_000) await lab.upkeep();
      return Promise.all(claims.map(async (claim) => (await author.outcome(claim)).state));
    };
    expect(await later()).toEqual(['pending', 'pending']);
    expect(faults[0].error).toMatch('no Lean');
    fault = new Error('out of range');
    expect(await later()).toEqual(['rejected', 'verified']);
    expect((await author.standing()).bad).toBe(0);
  });
}
