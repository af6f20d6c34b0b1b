import { compareBytes } from '@m2/text';
import { blocksOf } from '../areas.js';
import { type Entry, isItem, ownKeyOf } from './entries.js';
import type { Groups, Pass } from './groups.js';

export interface Joining {
  /** The mention that stands for a `SYSTEM:ID`, if some mention names it and one can. */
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
  for (const entry of entries) {
    for (const key of entry.related ?? []) if (!claims.has(key)) claims.set(key, []);
    for (const key of entry.ids ?? []) {
      const claimants = claims.get(key);
      if (!isItem(entry) || key === ownKeyOf(entry)) claims.set(key, claimants ?? []);
      else if (claimants) claimants.push(entry);
      else claims.set(key, [entry]);
    }
  }
  const holders = new Map<string, Entry>();
  for (const entry of entries) {
    const key = isItem(entry) && ownKeyOf(entry);
    if (key && claims.has(key) && holders.get(key)?.isRetired !== false) holders.set(key, entry);
  }

  const rankOf = (key: string) => (key.startsWith('wikidata:') ? 0 : DECLARATION.test(key) ? 2 : 1);
  const keys = [...claims.keys()].filter(
    (key) => (claims.get(key)?.length ?? 0) > (holders.has(key) ? 0 : 1),
  );
  for (const key of keys.sort((a, b) => rankOf(a) - rankOf(b) || compareBytes(a, b))) {
    const claimants = claims.get(key) ?? [];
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
  for (const [key, [only, second]] of claims)
    if (only && !second && !holders.has(key)) holders.set(key, only);
  return holders;
}

/** An id that a source gives to two of its entries is the identity of neither. */
function soleClaims(claimants: readonly Entry[]): (entry: Entry) => boolean {
  const counts = new Map<Entry['origin'], number>();
  for (const { origin, isRetired } of claimants)
    if (!isRetired) counts.set(origin, (counts.get(origin) ?? 0) + 1);
  return ({ origin }) => (counts.get(origin) ?? 0) <= 1;
}
