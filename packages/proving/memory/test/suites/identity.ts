import { expect, test } from 'vitest';
import { closed, failed, GOAL, RENAMED, WORLD } from '../rig.js';

const ALIKE = 'a b : Nat\nh : a ≤ b\n⊢ a * a ≤ b * b + a';

export function identity(start) {
  test('5, 21, 23, 24: attempts on one state share its fingerprint, sum by family, and reach a later agent', async () => {
    const [first, later] = await (await start()).operators('first', 'later');
    const observations = [
      failed('omega', { error: 'no' }),
      failed('simp [h]'),
      failed('simp at le', { goal: RENAMED }),
      closed('exact Nat.mul_le_mul h h'),
    ];
    const stored = await first.call('record', {
      world: WORLD,
      agent: { name: 'scout' },
      observations: [...observations, failed('omega', { goal: ALIKE })],
    });
    expect(new Set(stored.observations.slice(0, 4).map(({ structural }) => structural)).size).toBe(1);
    expect(
      (await later.call('state', { id: stored.observations[0].state })).rollups.map(
        ({ family, closed, failed }) => [family, closed, failed],
      ),
    ).toEqual([
      ['exact', 1, 0],
      ['omega', 0, 1],
      ['simp', 0, 2],
    ]);
    const [match, ...others] = (await later.lookup(RENAMED)).matches;
    expect([match.attempts, others]).toEqual([4, []]);
    expect(match.tactics).toMatchObject([{ tactic: 'exact Nat.mul_le_mul le le', agent: 'scout' }]);
    expect(match.failures.map(({ tactic }) => tactic)).toEqual(['omega', 'simp [le]', 'simp at le']);
    expect(match.failures[0]).toMatchObject({
      error: 'no',
      attested: false,
      attackers: [{ agent: 'scout', own: false }],
    });
  });

  test('16 to 18, 38: each match has its grade, the caller chooses the loosest, and a far goal gets nothing', async () => {
    const one = await (await start()).operator('one');
    await one.record(closed('exact Nat.mul_le_mul h h'));
    const grades = async (goal, more) => (await one.lookup(goal, more)).matches.map(({ grade }) => grade);
    const atEach = (goal) =>
      Promise.all(['exact', 'structural', 'embedding'].map((loosest) => grades(goal, { loosest })));
    expect(await atEach(GOAL)).toEqual([['exact'], ['exact'], ['exact']]);
    expect(await atEach(RENAMED)).toEqual([[], ['structural'], ['structural']]);
    expect(await atEach(ALIKE)).toEqual([[], [], ['embedding']]);
    expect(await atEach('a b : List Nat\nh : a = b\n⊢ a.length * a.sum ≤ b.length * b.sum')).toEqual([
      [],
      [],
      [],
    ]);
    expect(await grades(GOAL, { world: 'lean-4.34.0', loosest: 'embedding' })).toEqual([]);
    await one.record(failed('omega', { goal: RENAMED }));
    expect(await grades(RENAMED)).toEqual(['exact']);
  });

  test('terms part two goals that print alike, and a printed goal finds both', async () => {
    const one = await (await start()).operator('one');
    const [nat, int] = [
      { hash: 'nat', order: [2, 1, 0] },
      { hash: 'int', order: [0, 1, 2] },
    ];
    await one.record([closed('exact foo a h', { terms: nat }), closed('exact bar b', { terms: int })]);
    expect(await one.tactics(RENAMED, { terms: { hash: 'nat', order: [2, 0, 1] } })).toEqual([
      'exact foo x le',
    ]);
    expect((await one.tactics(RENAMED)).sort()).toEqual(['exact bar y', 'exact foo x le']);
  });

  test('6: the indexes are rebuilt with equal answers', async () => {
    const all = await (await start()).operators('a', 'b', 'c');
    for (const [generation, each] of all.entries())
      await each.record(
        [
          failed('omega'),
          failed('omega', { goal: `h : False\n${GOAL}` }),
          closed('grind'),
          closed('simp', { goal: ALIKE }),
        ],
        { generation },
      );
    const answer = () => all[0].lookup(RENAMED, { loosest: 'embedding' });
    const before = await answer();
    expect([before.matches.map(({ grade }) => grade), before.signatures.map(({ states }) => states)]).toEqual(
      [['structural', 'embedding'], [2]],
    );
    expect(await all[0].call('rebuild', {})).toEqual({ states: 3 });
    expect(await answer()).toEqual(before);
  });

  test('a batch with a bad goal is refused whole, and names it', async () => {
    const one = await (await start()).operator('one');
    await expect(one.record([failed('omega'), failed('omega', { goal: 'a : Nat\n⊢ (a' })])).rejects.toThrow(
      'observation 2: line 2 of the goal',
    );
    await expect(one.record({ goal: GOAL, tactic: 'omega' })).rejects.toThrow('outcome');
    expect((await one.lookup()).status).toBe('missing');
  });
}
