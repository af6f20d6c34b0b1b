import { likenessOfNames, type Name, readName } from './names.js';
import { termsOf } from './texts.js';

export interface Described {
  readonly names: readonly string[];
  readonly text?: string | undefined;
  /** `SYSTEM:ID` of each entry that it is the same as. */
  readonly ids?: readonly string[] | undefined;
}

/** What an index knows of a pair at little cost. */
export interface Glimpse {
  readonly name: number;
  /** The share of our item's rarest terms that their text has. */
  readonly terms: number;
  readonly sharesId: boolean;
}

/** A word that more of our items have leads to none, so each of theirs meets a bounded number of ours. */
const MOST_HOLDERS = 100;
const TERMS_OF_A_TEXT = 12;
const LEAST_SHARE_OF_TERMS = 0.4;
const LEAST_NAME = 0.3;
/** A title tells as much as a word that this many items have. */
const TELLING_HOLDERS = 4;

/** Indexes our items. `theirs` is read once, to learn which words are rare. */
export function indexItems(
  ours: readonly Described[],
  theirs: Iterable<Described>,
): (item: Described) => Map<number, Glimpse> {
  const names = ours.map((item) => item.names.map(readName));
  const terms = ours.map(({ text = '' }) => termsOf(text));
  const [inNames, inTexts] = [new Map<string, number>(), new Map<string, number>()];
  const count = (counts: Map<string, number>, words: Iterable<string>) => {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  };
  let total = ours.length;
  for (const own of names) count(inNames, new Set(own.flatMap(({ words }) => words)));
  for (const own of terms) count(inTexts, own);
  for (const item of theirs) {
    total++;
    count(inNames, new Set(item.names.flatMap((name) => readName(name).words)));
    count(
      inTexts,
      [...termsOf(item.text ?? '')].filter((term) => inTexts.has(term)),
    );
  }
  const rarityOf = (holders: number) => Math.log(1 + total / holders);
  const rarity = (word: string) => rarityOf(inNames.get(word) ?? 1);

  const rarest = terms.map((own) =>
    [...own].sort((a, b) => (inTexts.get(a) ?? 0) - (inTexts.get(b) ?? 0)).slice(0, TERMS_OF_A_TEXT),
  );
  const byName = postingsOf(names.map((own) => own.flatMap(keysOf)));
  const byTerm = postingsOf(rarest);
  const byId = postingsOf(ours.map(({ ids = [] }) => ids));

  return (item) => {
    const own = item.names.map(readName);
    const withId = new Set(item.ids?.flatMap(byId));
    const hits = new Map<number, number>();
    for (const term of termsOf(item.text ?? ''))
      for (const at of byTerm(term)) hits.set(at, (hits.get(at) ?? 0) + 1);
    const shareOf = (at: number) => (hits.get(at) ?? 0) / (rarest[at]?.length || 1);
    const withTerms = [...hits.keys()].filter((at) => shareOf(at) >= LEAST_SHARE_OF_TERMS);
    const found = new Map<number, Glimpse>();
    for (const at of new Set([...withId, ...own.flatMap(keysOf).flatMap(byName), ...withTerms])) {
      let name = 0;
      for (const a of names[at] ?? [])
        for (const b of own) name = Math.max(name, likenessOfNames(a, b, rarity, rarityOf(TELLING_HOLDERS)));
      const glimpse = { name, terms: shareOf(at), sharesId: withId.has(at) };
      if (glimpse.sharesId || name >= LEAST_NAME || glimpse.terms >= LEAST_SHARE_OF_TERMS)
        found.set(at, glimpse);
    }
    return found;
  };
}

/** With its key, a name of common words alone still finds its equal. */
function keysOf({ key, words, optional, joined, isFormal }: Name): string[] {
  return key === '' ? [] : [`=${key}`, ...words, ...(isFormal ? optional : []), ...joined.keys()];
}

function postingsOf(keys: readonly (readonly string[])[]): (key: string) => readonly number[] {
  const postings = new Map<string, number[]>();
  keys.forEach((own, at) => {
    for (const key of new Set(own)) {
      if (!postings.get(key)?.push(at)) postings.set(key, [at]);
    }
  });
  return (key) => {
    const holders = postings.get(key) ?? [];
    return holders.length > MOST_HOLDERS ? [] : holders;
  };
}
