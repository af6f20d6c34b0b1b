import { wordsOf } from './names.js';

/** The opening of a text says what it is, and the rest would only blur that. */
const LONGEST_TEXT = 1200;
const FORMULA = /\$+([^$]+)\$+/g;
/** Shorter ones are variables, which any two texts share. */
const SHORTEST_FORMULA = 3;

export function proseOf(text: string): string {
  return text
    .slice(0, LONGEST_TEXT)
    .replace(FORMULA, ' ')
    .replace(/\|[^\]|]*\]\]|\\[A-Za-z]+/g, ' ');
}

function formulasOf(text: string): Set<string> {
  const all = Array.from(text.slice(0, LONGEST_TEXT).matchAll(FORMULA), ([, tex = '']) =>
    tex.replace(/[\s{}]|[.,;]\s*$/g, ''),
  );
  return new Set(all.filter((tex) => tex.length >= SHORTEST_FORMULA));
}

/** What a text is looked up by. */
export function termsOf(text: string): Set<string> {
  return new Set([...wordsOf(proseOf(text)).filter((word) => word.length > 2), ...formulasOf(text)]);
}

/** Undefined unless both have formulas. */
export function likenessOfFormulas(a: string, b: string): number | undefined {
  const [ours, theirs] = [formulasOf(a), formulasOf(b)];
  if (ours.size === 0 || theirs.size === 0) return undefined;
  return (2 * [...ours].filter((tex) => theirs.has(tex)).length) / (ours.size + theirs.size);
}
