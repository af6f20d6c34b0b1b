import { SHINGLE, WINDOW } from './prints.js';

/** Words `from` up to `to` of the text that is checked. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Stage 1. The words that a text shares, in a row, with a reference whose print `index` is its shingle `at`. */
export function runThrough(
  shingles: Int32Array,
  at: number,
  prints: Int32Array,
  index: number,
): Span & { readonly lastPrint: number } {
  const walk = (step: 1 | -1) => {
    let [word, print] = [at, index];
    for (let gap = 1; gap <= WINDOW && prints[print + step] !== undefined; gap++) {
      if (shingles[word + step * gap] !== ((prints[print + step] ?? 0) & ~1)) continue;
      word += step * gap;
      print += step;
      gap = 0;
    }
    return { word, print };
  };
  const last = walk(1);
  return { from: walk(-1).word, to: last.word + SHINGLE, lastPrint: last.print };
}

/** The sum of `values` over the words that any of the spans cover. */
export function sumOver(spans: readonly Span[], values: readonly number[]): number {
  let [sum, reached] = [0, 0];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    for (let at = Math.max(from, reached); at < to; at++) sum += values[at] ?? 0;
    reached = Math.max(reached, to);
  }
  return sum;
}
