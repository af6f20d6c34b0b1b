import { type Item, keyText, toData, type Value } from './ast.js';

/** `fresh`, with the comments and spellings of each part that `old` has too. */
export function carryOver(old: Value, fresh: Value): Value {
  if (old.type === 'scalar') return fresh.type === 'scalar' && old.value === fresh.value ? old : fresh;
  if (old.type === 'list' && fresh.type === 'list') {
    const identity = (item: Item) => JSON.stringify(toData(item.value));
    const known = new Map(old.items.map((item) => [identity(item), item]));
    const kept = new Set(fresh.items.map(identity));
    // In a list of the same length, a record that takes the place of one that is gone is an edit of it.
    const edited = (item: Item, before: Item | undefined) =>
      before?.value.type === 'mapping' &&
      old.items.length === fresh.items.length &&
      !kept.has(identity(before))
        ? { ...before, value: carryOver(before.value, item.value) }
        : item;
    return {
      ...fresh,
      items: fresh.items.map((item, place) => known.get(identity(item)) ?? edited(item, old.items[place])),
    };
  }
  if (old.type === 'mapping' && fresh.type === 'mapping') {
    const known = new Map(old.entries.map((entry) => [keyText(entry.key), entry]));
    const entries = fresh.entries.map((entry) => {
      const before = known.get(keyText(entry.key));
      return before ? { ...before, value: carryOver(before.value, entry.value) } : entry;
    });
    return { ...fresh, entries };
  }
  return fresh;
}
