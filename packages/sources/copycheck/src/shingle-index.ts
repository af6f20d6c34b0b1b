/** Where each shingle of many texts is. It lies in typed arrays, since a large tree has millions. */
export interface ShingleIndex {
  /** Calls `visit` with each text and word where the shingle starts. One that is nearly everywhere is nowhere. */
  forEach(shingle: number, visit: (text: number, at: number) => void): void;
}

/** Past this a shingle tells nothing, and comparing all its places would take quadratic time. */
const MOST_PLACES = 200;

export function indexShingles(texts: readonly Int32Array[]): ShingleIndex {
  const total = texts.reduce((sum, text) => sum + text.length, 0);
  const mask = 2 ** Math.ceil(Math.log2(2 * total + 2)) - 1;
  const [keys, counts, lasts] = [
    new Int32Array(mask + 1),
    new Int32Array(mask + 1),
    new Int32Array(mask + 1),
  ];
  const [textOf, wordOf, earlier] = [new Int32Array(total), new Int32Array(total), new Int32Array(total)];
  const slotOf = (shingle: number) => {
    let slot = (shingle >>> 1) & mask;
    while (counts[slot] && keys[slot] !== shingle) slot = (slot + 1) & mask;
    return slot;
  };
  let place = 0;
  texts.forEach((shingles, text) => {
    shingles.forEach((shingle, at) => {
      const slot = slotOf(shingle);
      keys[slot] = shingle;
      counts[slot] = (counts[slot] ?? 0) + 1;
      textOf[place] = text;
      wordOf[place] = at;
      earlier[place] = lasts[slot] ?? 0;
      lasts[slot] = place++;
    });
  });
  return {
    forEach(shingle, visit) {
      const slot = slotOf(shingle);
      const count = counts[slot] ?? 0;
      if (count > MOST_PLACES) return;
      for (let left = count, at = lasts[slot] ?? 0; left > 0; left--, at = earlier[at] ?? 0)
        visit(textOf[at] ?? 0, wordOf[at] ?? 0);
    },
  };
}
