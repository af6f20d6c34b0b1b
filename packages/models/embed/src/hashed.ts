import { foldText } from '@m2/text';
import { type Embedder, quantize } from './vectors.js';

const DIMENSIONS = 1024;
const [WORD, PAIR, TRIGRAM] = [1, 0.7, 0.25];
/** Shorter words are mostly articles and variables. */
const WORDS = /[\p{L}\p{N}]{3,}/gu;

/** Hashes words, pairs of words and triples of letters. It needs no model, and so sees wording and not meaning. */
export const HASHED_EMBEDDER: Embedder = {
  id: 'hash/1',
  embed: async (texts) => texts.map(vectorOf),
};

function vectorOf(text: string): Int8Array {
  const weights = new Map<string, number>();
  const words = foldText(text).match(WORDS) ?? [];
  words.forEach((word, index) => {
    weights.set(`w${word}`, WORD);
    if (index > 0) weights.set(`p${words[index - 1]} ${word}`, PAIR);
    for (let at = 0; at + 3 <= word.length; at++) weights.set(`t${word.slice(at, at + 3)}`, TRIGRAM);
  });
  const vector = new Float32Array(DIMENSIONS);
  for (const [feature, weight] of weights) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < feature.length; at++) hash = Math.imul(hash ^ feature.charCodeAt(at), 0x01000193);
    const slot = (hash >>> 8) % DIMENSIONS;
    // With random signs, collisions cancel on average.
    vector[slot] = (vector[slot] ?? 0) + (hash < 0 ? -weight : weight);
  }
  return quantize(vector);
}
