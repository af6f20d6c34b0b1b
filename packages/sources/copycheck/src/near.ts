import { SHINGLE, SHINGLES_PER_PRINT } from './prints.js';
import type { Span } from './runs.js';

const LEAST_JACCARD = 0.5;
const LEAST_BLOCK_WORDS = 20;
const LEAST_ROUGE = 0.8;

/** The prints of the paragraph that holds print `index`. */
export function paragraphAround(prints: Int32Array, index: number): Span {
  let [from, to] = [index, index + 1];
  while (from > 0 && !((prints[from] ?? 0) & 1)) from--;
  while (to < prints.length && !((prints[to] ?? 0) & 1)) to++;
  return { from, to };
}

/**
 * Stage 2. Whether a paragraph, given by all its shingles, nearly copies one that is known by its prints.
 * These are the least hashes of their windows, so the share of them that recurs is a MinHash estimate.
 */
export function isNearCopy(shingles: Int32Array, prints: Int32Array, longestRunWords: number): boolean {
  const theirs = prints.length * SHINGLES_PER_PRINT;
  if (shingles.length > 4 * theirs || theirs > 4 * shingles.length) return false;
  const placeOf = new Map<number, number>();
  for (let at = shingles.length - 1; at >= 0; at--) placeOf.set(shingles[at] ?? 0, at);
  const places = Array.from(prints).flatMap((print) => placeOf.get(print & ~1) ?? []);
  const shared = Math.min(shingles.length, places.length * SHINGLES_PER_PRINT);
  const unshared = (prints.length - places.length) * SHINGLES_PER_PRINT;
  if (shared / (shingles.length + unshared) < LEAST_JACCARD) return false;
  // Without the words, ROUGE-L is estimated: a shingle survives only if each of its words does.
  const rouge = (longestRising(places) / prints.length) ** (1 / SHINGLE);
  return longestRunWords >= LEAST_BLOCK_WORDS || rouge >= LEAST_ROUGE;
}

function longestRising(numbers: readonly number[]): number {
  const ends: number[] = [];
  for (const number of numbers) ends[ends.findLastIndex((end) => end < number) + 1] = number;
  return ends.length;
}
