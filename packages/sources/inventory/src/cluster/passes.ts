import { blocksOf } from '../areas.js';
import { type Entry, isItem, ownKeyOf } from './entries.js';
import type { Groups, Pass } from './groups.js';

export interface Joining {
  /** The mention that stands for a `SYSTEM:ID`, where another mention needs that. */
  readonly holders: ReadonlyMap<string, Entry>;
  /** Pairs that share an id or a hash, and were kept apart. */
  readonly apart: readonly (readonly [from: Entry, to: Entry])[];
}

const CLAIMS = new Set(['statement', 'conjecture', 'problem']);
/** A declaration is the weakest witness, since lists name one under several theorems. */
const DECLARATION = /^(?:lean|mathlib|setmm|metamath|rocq|mathcomp|isabelle|afp):/;

/** Runs the three passes, and calls `onPass` after each. */
export function runPasses(entries: readonly Entry[], groups: Groups, onPass?: (pass: Pass) => void): Joining {
  const apart: [Entry, Entry][] = [];
  const holders = joinByIdentifiers(entries, groups, apart);
  onPass?.('identifiers');
  const joinEqual = (pass: Pass, keysOf: (entry: Entry) => readonly string[]) => {
    const firsts = new Map<string, Entry>();
    for (const entry of entries) {
      for (const key of isItem(entry) ? keysOf(entry) : []) {
        const first = firsts.get(key);
        if (!first) firsts.set(key, entry);
        else if (!groups.join(first, entry, pass)) apart.push([entry, first]);
      }
    }
    onPass?.(pass);
  };
  joinEqual('hash', ({ hash, kind, msc }) =>
    hash ? blocksOf(msc).map((block) => `${block} ${kind} ${hash}`) : [],
  );
  joinEqual('equivalence', ({ typeHash, kind }) => (typeHash && CLAIMS.has(kind) ? [typeHash] : []));
  return { holders, apart };
}

function joinByIdentifiers(
  entries: readonly Entry[],
  groups: Groups,
  apart: [Entry, Entry][],
): Map<string, Entry> {
  const claims = new Map<string, Entry[]>();
  const pointedTo = new Set<string>();
  for (const entry of entries) {
    for (const key of entry.related ?? []) pointedTo.add(key);
    for (const key of entry.ids ?? []) {
      if (!isItem(entry)) pointedTo.add(key);
      else if (key !== ownKeyOf(entry) && !claims.get(key)?.push(entry)) claims.set(key, [entry]);
    }
  }
  for (const key of pointedTo) if (!claims.has(key)) claims.set(key, []);
  const holders = new Map<string, Entry>();
  const systems = new Set<string>();
  for (const key of claims.keys()) systems.add(key.slice(0, key.indexOf(':')));
  for (const entry of entries) {
    const key = systems.has(entry.origin.system) && isItem(entry) && ownKeyOf(entry);
    if (key && claims.has(key) && holders.get(key)?.isRetired !== false) holders.set(key, entry);
  }

  const rankOf = (key: string) => (key.startsWith('wikidata:') ? 0 : DECLARATION.test(key) ? 2 : 1);
  const contested: { key: string; rank: number; claimants: Entry[] }[] = [];
  for (const [key, claimants] of claims) {
    const [only, second] = claimants;
    if (second || (only && holders.has(key))) contested.push({ key, rank: rankOf(key), claimants });
    else if (only && pointedTo.has(key)) holders.set(key, only);
  }
  for (const { key, claimants } of contested.sort((a, b) => a.rank - b.rank)) {
    const isSure = soleClaims(claimants);
    const holder =
      holders.get(key) ??
      claimants.find((each) => isSure(each) && each.origin.role === 'library') ??
      claimants.find(isSure);
    if (holder) holders.set(key, holder);
    for (const claimant of claimants) {
      const to = holder ?? claimants[0] ?? claimant;
      if (claimant !== to && !(holder && isSure(claimant) && groups.join(holder, claimant, 'identifiers')))
        apart.push([claimant, to]);
    }
  }
  return holders;
}

/** An id that a source gives to two of its entries is the identity of neither. */
function soleClaims(claimants: readonly Entry[]): (entry: Entry) => boolean {
  const counts = new Map<Entry['origin'], number>();
  for (const { origin, isRetired } of claimants)
    if (!isRetired) counts.set(origin, (counts.get(origin) ?? 0) + 1);
  return ({ origin }) => (counts.get(origin) ?? 0) <= 1;
}
