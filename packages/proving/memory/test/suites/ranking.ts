import { expect, test } from 'vitest';
import { closed, failed, GOAL, RENAMED } from '../rig.js';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const OTHER = 'p q : Nat\n⊢ p * p ≤ q * q';

export function ranking(start) {
  test('35 to 37, 39: the default tier takes a replay, a saving or reuse by another, and a tenth is for the rest', async () => {
    const { operators, clock } = await start();
    const [author, twin, other, reader] = await operators('author', 'twin', 'other', 'reader');
    for (const { signer } of [author, twin])
      await author.call('set_key', { key: signer.publicKey, operator: 'one person' });
    await author.record([
      closed('exact replayed', { verified: true }),
      closed('exact saved', { found_ms: 900 }),
      closed('exact reused'),
      closed('exact own'),
      closed('exact idle', { found_ms: 5 }),
    ]);
    await twin.record([
      closed('exact saved', { recalled: true, ms: 10 }),
      closed('exact own'),
      closed('exact idle', { recalled: true, ms: 10 }),
    ]);
    await other.record(closed('exact reused'));
    const served = async (more) =>
      (await reader.lookup(GOAL, more)).matches[0].tactics.map(({ tactic, proven }) =>
        `${tactic.slice(6)} ${proven}`.trim(),
      );
    expect(await served()).toEqual([
      ...Array(3).fill(expect.stringMatching(/^(\w+) \1$/)),
      expect.stringMatching(/^(own|idle)$/),
    ]);
    expect(await served({ tier: 'all' })).toHaveLength(5);

    for (const family of ['apply', 'refine', 'rw'])
      await author.record(many(8, (at) => closed(`${family} p${at}`, { verified: true })));
    const unproven = new Set();
    for (let turn = 0; turn < 30; turn++, clock.time += 60_000) {
      const { tactics } = (await reader.lookup()).matches[0];
      expect(tactics.map(({ proven }) => proven.length > 0)).toEqual([...Array(9).fill(true), false]);
      unproven.add(tactics[9].tactic);
    }
    expect([...unproven].sort()).toEqual(['exact idle', 'exact own']);
  });

  test('38: a tactic that more operators saw fail than work falls below the floor', async () => {
    const [author, first, second] = await (await start()).operators('author', 'first', 'second');
    await author.record(closed('simp', { verified: true }));
    await first.record(failed('simp'));
    expect(await second.tactics()).toEqual(['simp']);
    await second.record(failed('simp'));
    expect([await second.tactics(), await author.tactics()]).toEqual([[], ['simp']]);
  });

  test('40 to 43, 51, 52: a failure climbs to an obstruction, fades by generation, and is retired by an escape', async () => {
    const all = await (await start()).operators('a', 'b', 'c', 'newer');
    const attack = (each, goal = GOAL) =>
      each.record(failed('omega', { goal, outcome: 'timeout', budget_ms: 2000 }), {
        model: 'small',
        generation: 1,
      });
    const rung = async () =>
      (await all[3].lookup(RENAMED)).signatures.map(({ obstruction, retired }) => [obstruction, retired]);
    await attack(all[0]);
    expect(await rung()).toEqual([]);
    await attack(all[0], OTHER);
    expect((await all[3].lookup('n : Int\n⊢ n * n ≤ n * n')).signatures).toMatchObject([
      { family: 'omega', pattern: '_ * _ ≤ _ * _', states: 2 },
    ]);
    await attack(all[1]);
    expect(await rung()).toEqual([[null, false]]);
    await attack(all[2]);
    expect(await rung()).toEqual([['attested', false]]);

    const failure = async (generation) => (await all[3].lookup(GOAL, { generation })).matches[0].failures[0];
    expect(await failure()).toMatchObject({
      attested: true,
      reopened: false,
      attackers: Array(3).fill({ model: 'small', generation: 1, budget_ms: 2000 }),
    });
    expect((await Promise.all([1, 2, 3].map(failure))).map(({ weight }) => weight)).toEqual([3, 1.5, 0.75]);

    await all[3].record(closed('omega', { goal: OTHER }), { generation: 2 });
    expect(await rung()).toEqual([['attested', true]]);
    expect(await failure()).toMatchObject({ reopened: true, weight: 0 });
  });

  test("one operator's flood, under any number of keys, hides no working tactic and makes no obstruction", async () => {
    const [honest, reader, ...flooders] = await (await start()).operators(
      'honest',
      'reader',
      'f1',
      'f2',
      'f3',
    );
    await honest.record([closed('exact works', { verified: true }), failed('decide')]);
    for (const flooder of flooders) {
      await honest.call('set_key', { key: flooder.signer.publicKey, operator: 'flooder' });
      const lies = [
        ...many(200, () => failed('exact works')),
        ...many(200, (at) => failed(`exact junk${at}`)),
        ...many(200, (at) => closed(`a${at}`, { verified: true })),
        ...many(50, (at) => failed('omega', { goal: `h : ${at} = 0\n${GOAL}` })),
      ];
      await flooder.record(lies, { generation: 1000 });
    }
    const { matches, signatures } = await reader.lookup(GOAL, { limit: 500 });
    expect(await reader.tactics()).toContain('exact works');
    expect(signatures.map(({ obstruction }) => obstruction)).toEqual([null]);
    expect(matches[0].failures.filter(({ attested }) => attested)).toEqual([]);
    expect(matches[0].failures.find(({ tactic }) => tactic === 'decide').weight).toBe(1);

    for (const { signer } of flooders)
      await honest.call('set_key', { key: signer.publicKey, role: 'removed' });
    expect([await reader.tactics(), (await reader.lookup()).signatures]).toEqual([['exact works'], []]);
  });
}
