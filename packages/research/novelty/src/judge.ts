import { type Prompt, quarantine } from '@m2/gateway';
import type { Candidate, Match } from './match.js';

/** One call to a model. Undefined if there is none to ask. */
export type Judge = (prompt: Prompt) => Promise<string | undefined>;

const RELATIONS = ['same', 'contains', 'refutes', 'related', 'different'] as const;
const LONGEST_TEXT = 600;
const MOST_NAMES = 3;

const NAMING = `You are a mathematical librarian. Given a claim, say under which names it, its negation or a theorem that contains it would be found in the literature: the usual name of the result if it has one, and otherwise a few technical terms.

Reply with one JSON object: {"names": [up to ${MOST_NAMES} short searches]}.`;

const COMPARING = `You compare a mathematical claim with what searches found. For each candidate choose one word:

- same: it states the claim, in whatever words or notation.
- contains: the claim is a special case of it, or follows at once.
- refutes: it states the opposite, or a counterexample.
- related: it may cover the claim, and a person should look. Choose this when only a title is shown and fits, and when you are unsure.
- different: none of these.

Reply with one JSON object from each candidate's id to its word.`;

/** A claim seldom has the words of its own name, and many records have nothing else. */
export async function namesFor(claim: string, judge: Judge): Promise<string[]> {
  const { names } = (await objectFrom(judge, NAMING, { claim })) ?? {};
  return Array.isArray(names)
    ? names.filter((name) => typeof name === 'string' && name.trim() !== '').slice(0, MOST_NAMES)
    : [];
}

/** Undefined if there is no judge. A candidate that it says nothing of is left to a person. */
export async function relationsOf(
  claim: string,
  found: readonly Candidate[],
  judge: Judge,
): Promise<Match['relation'][] | undefined> {
  const candidates = found.map(({ id, title, text }) => ({ id, title, text: text.slice(0, LONGEST_TEXT) }));
  const said = await objectFrom(judge, COMPARING, { claim, candidates });
  return said && found.map(({ id }) => RELATIONS.find((relation) => relation === said[id]) ?? 'related');
}

async function objectFrom(
  judge: Judge,
  system: string,
  data: object,
): Promise<Record<string, unknown> | undefined> {
  const reply = await judge({ system, messages: [{ role: 'user', content: quarantine(data) }] });
  if (reply === undefined) return undefined;
  try {
    return Object(JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)));
  } catch {
    return {};
  }
}
