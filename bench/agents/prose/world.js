// What the suites that need no Lean build their trees and their scripts from. All texts and records are made up here.
import { nodePath, nodeText } from '@m2/node';
import { TAGS, write } from '../formal/tree.js';

export const [PRIME, EUCLID, FERMAT, DEFINITION, UNIT, TWIN, TOPIC] = TAGS;
export const NEW = /** @type {const} */ (['~0000000a', '~0000000b', '~0000000c']);
export const CITED = { sources: [{ book: 'isbn:9780000000002', locator: 'Theorem 1' }] };

/** @typedef {{ tag: string, kind: string, name: string, [field: string]: unknown }} Fields */

/** @param {Fields} fields @param {Record<string, string>} sections */
export function node(fields, sections) {
  const all = { ...(fields.kind === 'statement' && { role: 'theorem' }), ...fields };
  return { [nodePath(fields.tag)]: nodeText(/** @type {import('@m2/node').Fields} */ (all), sections) };
}

/** The call that writes a whole node. @param {Fields} fields @param {Record<string, string>} sections */
export function put(fields, sections) {
  const path = nodePath(fields.tag);
  return write(path, node(fields, sections)[path] ?? '');
}

/** @param {readonly object[]} values */
export function lines(values) {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

/** A record is an open statement unless it says otherwise. @param {string} source @param {readonly object[]} list */
export function records(source, list) {
  const whole = list.map((record) => ({ kind: 'statement', licence: 'CC0-1.0', class: 'open', ...record }));
  return { [`build/records/${source}.jsonl`]: lines(whole) };
}

/** A judge that always says this. @param {string} verdict */
export function judging(verdict) {
  return (/** @type {string} */ prompt) =>
    prompt.startsWith('You compare a node')
      ? { verdict, reason: 'The hypotheses were compared.' }
      : undefined;
}

export const EUCLID_TEXT = 'If a prime $p$ divides $ab$, then $p$ divides $a$ or $b$.';
export const EUCLID_FIELDS = { tag: EUCLID, kind: 'statement', name: "Euclid's lemma", ...CITED };
const PRIME_TEXT = 'An integer above $1$ whose only positive divisors are $1$ and itself.';
const PRIME_FIELDS = { tag: PRIME, kind: 'concept', name: 'Prime number', ...CITED };

export const NUMBERS = {
  ...node(PRIME_FIELDS, { Summary: PRIME_TEXT }),
  ...node(EUCLID_FIELDS, { Statement: EUCLID_TEXT }),
  ...node(
    { tag: FERMAT, kind: 'statement', name: "Fermat's little theorem", ...CITED },
    { Statement: 'For each prime $p$ and integer $a$, $p$ divides $a^p - a$.' },
  ),
};
