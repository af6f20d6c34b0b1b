import { type TextFormat, type Words, wordsOf } from './words.js';

/** The words in a shingle. */
export const SHINGLE = 5;
/** Of so many shingles in a row, the least is kept. So any eight shared words share a print. */
export const WINDOW = 4;
/** How many shingles there are for each print, on average. */
export const SHINGLES_PER_PRINT = (WINDOW + 1) / 2;

const VERSION = '1:';

/** The hash of the shingle at each word. It is even, which leaves a print one bit for a mark. */
export function shinglesOf({ hashes }: Words): Int32Array {
  const shingles = new Int32Array(Math.max(0, hashes.length - SHINGLE + 1));
  for (let at = 0; at < shingles.length; at++) {
    let hash = 0;
    for (let word = at; word < at + SHINGLE; word++) {
      hash = Math.imul(hash ^ (hashes[word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    shingles[at] = hash & ~1;
  }
  return shingles;
}

/** The kept shingles, in order. An odd one starts a paragraph. */
export function winnow(words: Words): Int32Array {
  const shingles = shinglesOf(words);
  const marks = new Uint8Array(shingles.length);
  for (let first = 0; first + WINDOW <= shingles.length; first++) {
    let least = first;
    for (let at = first + 1; at < first + WINDOW; at++)
      if ((shingles[at] ?? 0) < (shingles[least] ?? 0)) least = at;
    marks[least] = 1;
  }
  // With its two ends, a paragraph that is copied whole is measured whole.
  for (const start of [...words.paragraphs, words.hashes.length]) marks[start - SHINGLE] = 1;
  for (const start of words.paragraphs) marks[start] = 2;
  const prints: number[] = [];
  for (let at = 0; at < shingles.length; at++)
    if (marks[at]) prints.push((shingles[at] ?? 0) | ((marks[at] ?? 0) >> 1));
  return Int32Array.from(prints);
}

/** Hashes of some of a text's phrases. They can confirm a text that one has, and hold none. Empty for a few words. */
export function printsOf(text: string, format: TextFormat = 'plain'): string {
  const prints = winnow(wordsOf(text, format));
  const bytes = Buffer.allocUnsafe(4 * prints.length);
  prints.forEach((print, index) => {
    bytes.writeInt32LE(print, 4 * index);
  });
  return prints.length === 0 ? '' : VERSION + bytes.toString('base64');
}

/** Undefined for prints of another version. */
export function decodePrints(text: string): Int32Array | undefined {
  if (!text.startsWith(VERSION)) return undefined;
  const bytes = Buffer.from(text.slice(VERSION.length), 'base64');
  const prints = new Int32Array(bytes.length >> 2);
  for (let index = 0; index < prints.length; index++) prints[index] = bytes.readInt32LE(4 * index);
  return prints;
}
