import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import { compareBytes, quote } from '@m2/text';

export function checkMonth(month: string): void {
  if (!/^\d{4}-(?:0[1-9]|1[0-2])$/.test(month))
    throw new M2Error('invalid', `${quote(month)} is not a month`, { remedy: 'Write it as YYYY-MM.' });
}

/** An item's place depends only on the seed, the month and its key, so anyone can repeat a draw. */
export function shuffler(month: string, seed: string) {
  checkMonth(month);
  if (!/^[\w.][\w.-]{0,63}$/.test(seed))
    throw new M2Error('invalid', `${quote(seed)} cannot be a seed`, {
      remedy: 'Use up to 64 letters and digits.',
    });
  return <Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] =>
    Array.from(items, (item) => ({ item, lot: hashOf(`${seed} ${month} ${keyOf(item)}`) }))
      .sort((a, b) => compareBytes(a.lot, b.lot))
      .map(({ item }) => item);
}
