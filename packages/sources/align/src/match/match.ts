import { setImmediate } from 'node:timers/promises';
import { cosinesWith, type Embedder, HASHED_EMBEDDER } from '@m2/embed';
import { type Described, type Glimpse, indexItems } from './index.js';
import { likenessOfFormulas, proseOf } from './texts.js';

/** A node or a record, as far as alignment looks at it. */
export interface Item extends Described {
  readonly id: string;
  /** A kind of node. Any other word fits every kind. */
  readonly kind: string;
}

export interface Candidate<Theirs> {
  readonly item: Theirs;
  /** From 0 to 1. */
  readonly score: number;
  /** The score of each channel that had something to compare. */
  readonly channels: { readonly [Channel in 'id' | 'name' | 'formula' | 'embedding']?: number };
}

export interface MatchOptions {
  /** Defaults to `hash/1`, which calls no service. */
  readonly embedder?: Embedder | undefined;
  readonly onProgress?: ((done: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

const KEPT = 8;
const ITEMS_BETWEEN_PAUSES = 2000;
/** Where several records have the id, it says that each is related. */
const SHARED_ID = 0.8;
const OTHER_KIND = 0.85;
const FAMILIES = [
  ['concept', 'definition', 'object', 'example', 'topic'],
  ['statement', 'conjecture', 'problem', 'exercise', 'counterexample'],
];

/**
 * For each of our items, the best few of theirs, best first. `theirs` is called twice, and streams past an
 * index of ours, so that time grows with the sum of the two sizes.
 */
export async function matchItems<Theirs extends Item>(
  ours: readonly Item[],
  theirs: () => Iterable<Theirs>,
  { embedder = HASHED_EMBEDDER, onProgress, signal }: MatchOptions = {},
): Promise<Candidate<Theirs>[][]> {
  const lookUp = indexItems(ours, theirs());
  const kept = ours.map((): { item: Theirs; glimpse: Glimpse; rank: number }[] => []);
  let done = 0;
  for (const item of theirs()) {
    for (const [at, glimpse] of lookUp(item)) {
      const [best = [], rank] = [
        kept[at],
        Number(glimpse.sharesId) * 2 +
          Math.max(glimpse.name, glimpse.terms) +
          0.1 * Math.min(glimpse.name, glimpse.terms),
      ];
      if (item === ours[at] || rank <= (best[KEPT - 1]?.rank ?? 0)) continue;
      best.splice(best.findLastIndex((each) => each.rank >= rank) + 1, 0, { item, glimpse, rank });
      best.length = Math.min(best.length, KEPT);
    }
    if (++done % ITEMS_BETWEEN_PAUSES > 0) continue;
    onProgress?.(done);
    await setImmediate(undefined, { signal });
  }

  const result: Candidate<Theirs>[][] = [];
  for (const [at, own] of ours.entries()) {
    const best = kept[at] ?? [];
    const withText = own.text ? best.filter(({ item }) => item.text) : [];
    const texts = [own, ...withText.map(({ item }) => item)].map(({ text = '' }) => proseOf(text));
    const [vector, ...vectors] = withText.length > 0 ? await embedder.embed(texts, signal) : [];
    const isOnlyId = best.filter(({ glimpse }) => glimpse.sharesId).length === 1;
    const candidates = best.map((each) => {
      const { item, glimpse } = each;
      const other = vectors[withText.indexOf(each)];
      const channels = {
        id: glimpse.sharesId ? (isOnlyId ? 1 : SHARED_ID) : undefined,
        name: own.names.length > 0 && item.names.length > 0 ? glimpse.name : undefined,
        formula: other && likenessOfFormulas(own.text ?? '', item.text ?? ''),
        embedding: vector && other && Math.max(0, cosinesWith(other, other.length)(vector)[0] ?? 0),
      };
      const known = Object.entries(channels).flatMap(([channel, value]) =>
        value === undefined ? [] : [[channel, rounded(value)]],
      );
      return {
        item,
        score: rounded(scoreOf(channels, areOfOneFamily(own.kind, item.kind))),
        channels: Object.fromEntries(known),
      };
    });
    // An id that one record alone has is what the sources state, and outranks any likeness.
    result.push(
      candidates.sort(
        (a, b) => Number(b.channels.id === 1) - Number(a.channels.id === 1) || b.score - a.score,
      ),
    );
  }
  return result;
}

/** The better of name and text decides, and the other only breaks ties: two sources seldom agree in both. */
function scoreOf(
  { id = 0, name, formula, embedding }: Record<keyof Candidate<never>['channels'], number | undefined>,
  isKindAlike: boolean,
): number {
  const text =
    embedding === undefined ? undefined : formula === undefined ? embedding : 0.7 * embedding + 0.3 * formula;
  const known = [name, text].filter((each) => each !== undefined);
  const likeness = known.length === 0 ? 0 : 0.9 * Math.max(...known) + 0.1 * Math.min(...known);
  return Math.max(id, likeness * (isKindAlike ? 1 : OTHER_KIND));
}

function areOfOneFamily(a: string, b: string): boolean {
  const [ofA, ofB] = [a, b].map((kind) => FAMILIES.find((family) => family.includes(kind)));
  return !ofA || !ofB || ofA === ofB;
}

function rounded(score: number): number {
  return Math.round(1000 * score) / 1000;
}
