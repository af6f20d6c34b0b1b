import { foldText } from '@m2/text';
import { stemmer } from 'stemmer';

/** A name as the words that tell it from others. */
export interface Name {
  /** Equal for two ways to write one name. */
  readonly key: string;
  readonly words: readonly string[];
  /** Words that the other name may leave out: a namespace, or what stands in brackets. */
  readonly optional: readonly string[];
  /** The people that it is named for, as far as a possessive or a dash shows them. */
  readonly surnames: readonly string[];
  /** "lemma" or "theorem", if it says one of them alone. Neither is among its words. */
  readonly rank: string | undefined;
  /** Two neighbours written as one, as "pigeon hole" is. */
  readonly joined: ReadonlyMap<string, readonly [string, string]>;
  /** A declaration's name mostly spells its statement out, and so says more than a title does. */
  readonly isFormal: boolean;
}

const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}{3})/gu;
const SURNAME = /\p{Lu}\p{Ll}+(?=['’]|–\p{Lu})|(?<=–)\p{Lu}\p{Ll}+/gu;
const FILLERS = new Set('a an and the of on for in to is s theorem theorems thm lemma'.split(' '));
const RANKS = ['lemma', 'theorem'];
/** How libraries shorten words. */
const SHORT_FORMS = new Map(
  `add:addition alg:algebra approx:approximation card:cardinality comm:commutative cont:continuous cos:cosine deriv:derivative det:determinant
  dim:dimension dist:distance dvd:divides eq:equation equiv:equivalence exp:exponential ext:extension fin:finite hom:homomorphism ineq:inequality inv:inverse
  iso:isomorphism lim:convergence log:logarithm max:maximum min:minimum mul:multiplication perm:permutation poly:polynomial pow:power prod:product
  rep:representation seq:sequence sin:sine sq:square tan:tangent tendsto:convergence limit:convergence`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const NEARLY = 0.8;
const MOST_REMEMBERED = 200_000;
const stems = new Map<string, string>();
/** What sort of result it is, which a declaration's name seldom says. */
const GENRES = wordsOf(
  'formula law rule principle inequality criterion test postulate problem property solution general',
);

export function readName(text: string): Name {
  const isFormal = isFormalName(text);
  const cut = isFormal ? text.lastIndexOf('.') + 1 : 0;
  const main = isFormal ? text.slice(cut) : text.replace(/\([^()]*\)/g, ' ');
  const rest = isFormal ? text.slice(0, cut) : (text.match(/\([^()]*\)/g)?.join(' ') ?? '');
  const plain = plainWords(isFormal ? main.replace(HUMP, ' ') : main);
  const words = plain.map(stemOf);
  const optional = wordsOf(isFormal ? rest.replace(HUMP, ' ') : rest);
  const joined = plain
    .slice(1)
    .map((word, at) => [stemOf(plain[at] + word), [words[at] ?? '', words[at + 1] ?? '']] as const);
  const ranks = RANKS.filter((rank) => foldText(main).includes(rank));
  return {
    key: words.toSorted().join(' '),
    words: [...new Set(words)],
    optional,
    surnames: wordsOf(main.match(SURNAME)?.join(' ') ?? ''),
    rank: ranks.length === 1 ? ranks[0] : undefined,
    joined: new Map(joined),
    isFormal,
  };
}

export function isFormalName(text: string): boolean {
  return !/\s/.test(text) && /[\p{L}\d][._]\p{L}|\p{Ll}\p{Lu}/u.test(text);
}

export function wordsOf(text: string): string[] {
  return plainWords(text).map(stemOf);
}

/**
 * From 0 to 1: how much of the two names' information they share. `rarity` is that of a word, and `telling` the
 * sum from which a title names one thing only.
 */
export function likenessOfNames(a: Name, b: Name, rarity: (word: string) => number, telling: number): number {
  const [ofA, ofB] = [coverage(a, b, rarity), coverage(b, a, rarity)];
  if (ofA.shared === 0 && ofB.shared === 0) return 0;
  // "Lagrange's theorem (group theory)" is not "Lagrange's theorem (number theory)", nor "Euclid's lemma" "Euclid's theorem".
  const differ = (x: string | undefined, y: string | undefined) => Boolean(x && y && x !== y);
  const isToldApart =
    !a.isFormal && !b.isFormal && (differ(a.optional.join(), b.optional.join()) || differ(a.rank, b.rank));
  const both = a.key === b.key ? 1 : Math.min(0.98, (ofA.shared + ofB.shared) / (ofA.all + ofB.all));
  if (a.isFormal === b.isFormal) return isToldApart ? 0.85 * both : both;
  const [title, formal] = a.isFormal ? [ofB, ofA] : [ofA, ofB];
  const share = title.shared / title.all || 0;
  // A library seldom spells a whole title out, but the people in it are enough where few results bear their names.
  // Other words count in the declaration's own name only, since a namespace holds many results.
  const isNamed = title.surnames >= NEARLY * telling || (share === 1 && formal.shared >= telling);
  // Of two titles that fit, the one that explains more of the declaration's name is ahead.
  const explained = (formal.shared / formal.all || 0) + Math.min(1, title.shared / (3 * telling));
  return Math.max(
    title.shared > formal.shared ? 0.85 * both : both,
    isNamed ? 0.88 + 0.04 * share + 0.03 * explained : 0.8 * share,
  );
}

function coverage(name: Name, by: Name, rarity: (word: string) => number) {
  const has = (word: string) => by.words.includes(word) || by.optional.includes(word) || by.joined.has(word);
  const inPairs = [...name.joined].flatMap(([whole, parts]) => (by.words.includes(whole) ? parts : []));
  const isShared = (word: string) => has(word) || inPairs.includes(word);
  // Beside a declaration's name, a short word is a variable, an initial or an accident.
  const words =
    name.isFormal || by.isFormal
      ? name.words.filter((word) => word.length > 2 && (isShared(word) || !GENRES.includes(word)))
      : name.words;
  const sum = (some: readonly string[]) => some.reduce((total, word) => total + rarity(word), 0);
  return {
    shared: sum(words.filter(isShared)),
    all: sum(words),
    surnames: name.surnames.every(isShared) ? sum(name.surnames) : 0,
  };
}

function plainWords(text: string): string[] {
  return (foldText(text).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLERS.has(word));
}

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    // Libraries write Schröder as schroeder or as schroder.
    stem = stemmer((SHORT_FORMS.get(word) ?? word).replace(/(?<=[aou])e(?=.)/g, ''));
    if (stems.size < MOST_REMEMBERED) stems.set(word, stem);
  }
  return stem;
}
