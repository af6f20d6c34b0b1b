import { expect, test } from 'vitest';
import { closed, DAY, failed, GOAL } from '../rig.js';

export function retention(start) {
  test('28 to 34: only news is promoted', async () => {
    const one = await (await start()).operator('one');
    const timeout = (budget_ms) => failed('simp', { outcome: 'timeout', budget_ms });
    expect(
      await one.record([
        timeout(100),
        timeout(199),
        failed('omega'),
        failed('simp [h]'),
        failed('simp only'),
        timeout(200),
        timeout(399),
      ]),
    ).toEqual(['new-state', null, 'new-family', 'new-outcome', null, 'stronger-bound', null]);
    expect(await one.record([failed('omega'), failed('omega')], { generation: 1 })).toEqual([
      'reproduced',
      null,
    ]);
    const success = (ms) => closed('simp [*]', { ms });
    expect(
      await one.record([success(100), success(51), success(50), success(26)], { generation: 2 }),
    ).toEqual(['escaped', null, 'stronger-bound', null]);
    const { records, rollups } = await one.call('state', { id: (await one.lookup()).matches[0].state });
    expect([records.length, rollups[1]]).toEqual([
      7,
      { family: 'simp', closed: 4, progress: 0, failed: 2, timeout: 4 },
    ]);
  });

  test('27: raw observations go after seven days, and the size then follows the states', async () => {
    const { operator, clock } = await start();
    const one = await operator('one');
    const round = (number) =>
      Array.from({ length: 500 }, (_, at) =>
        failed('omega', { goal: `x${number}_${at} : Nat\n⊢ x${number}_${at} ≠ ${at % 10}` }),
      );
    async function compactedAfter(days) {
      clock.time += days * DAY;
      return one.call('compact', {});
    }
    await one.record([...round(0), closed('grind')]);
    expect((await compactedAfter(6.9)).expired).toBe(0);
    const small = await compactedAfter(0.2);
    for (let number = 1; number <= 6; number++) await one.record(round(number));
    const large = await compactedAfter(8);
    expect([small.expired, large.expired]).toEqual([501, 3000]);
    expect(large.bytes_before).toBeGreaterThan(1.5 * small.bytes);
    expect(large.bytes).toBeLessThan(1.05 * small.bytes);
    expect(await one.call('stats', {})).toMatchObject({
      observations: 0,
      states: 11,
      rollups: 11,
      records: 11,
    });
    expect([(await one.lookup('n : Nat\n⊢ n ≠ 3')).matches[0].attempts, await one.tactics(GOAL)]).toEqual([
      350,
      ['grind'],
    ]);
  });
}
