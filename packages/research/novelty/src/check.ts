import { tmpdir } from 'node:os';
import { M2Error } from '@m2/diagnostics';
import { type Judge, namesFor, relationsOf } from './judge.js';
import { graphSearcher, recordSearcher } from './local.js';
import type { Candidate, Match } from './match.js';
import { SERVICES, webSearchers } from './web.js';

export interface NoveltyOptions {
  /** The tree, whose last build and records are searched. */
  readonly root: string;
  readonly cacheDir?: string | undefined;
  /** Names the claim, and compares it with what was found, in two calls. Without it nothing is `known`. */
  readonly judge?: Judge | undefined;
  /** Sends words of the claim to zbMATH Open, arXiv, MathOverflow and the OEIS; or to just those that are given an address. */
  readonly web?: boolean | Partial<typeof SERVICES> | undefined;
  /** A node that is no match: the one that the claim answers, and so would seem to be known by. */
  readonly except?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Novelty {
  /** `no-match-found` says only that these searches found nothing. No verdict says that a claim is new. */
  readonly verdict: 'known' | 'likely-known' | 'no-match-found';
  /** The closest first. Those that the judge called different are left out. */
  readonly matches: readonly Match[];
  readonly searched: readonly string[];
  /** The searches that could not be made, and why. */
  readonly notes: readonly string[];
}

const SETTLING = ['same', 'contains', 'refutes'];

export async function checkNovelty(claim: string, options: NoveltyOptions): Promise<Novelty> {
  if (claim.trim() === '') throw new M2Error('invalid', 'there is no claim to look for');
  const { judge = async () => undefined, web, cacheDir = tmpdir(), signal } = options;
  const names = await namesFor(claim, judge);
  const local = [graphSearcher(options), recordSearcher(options)];
  const outside = web ? webSearchers({ services: web === true ? SERVICES : web, cacheDir, signal }) : [];
  const [found, searched, notes] = [new Map<string, Candidate>(), [] as string[], [] as string[]];
  for (const searcher of [...local, ...outside]) {
    try {
      for (const hit of await searcher.find(claim, names))
        if (!found.has(hit.id) && hit.id !== options.except) found.set(hit.id, hit);
      searched.push(searcher.name);
    } catch (error) {
      if (!(error instanceof M2Error)) throw error;
      notes.push(`${searcher.name} was not searched: ${error.message}`);
    }
  }

  const relations = found.size > 0 ? await relationsOf(claim, [...found.values()], judge) : [];
  if (!relations) notes.push('no model compared the matches with the claim');
  const all = Array.from(
    found.values(),
    ({ text: _, ...match }, at): Match => ({ ...match, ...(relations && { relation: relations[at] }) }),
  );
  const settling = all.filter(({ relation = '' }) => SETTLING.includes(relation));
  const matches = [
    ...settling,
    ...all.filter((match) => !settling.includes(match) && match.relation !== 'different'),
  ];
  return {
    verdict: settling.length > 0 ? 'known' : matches.length > 0 ? 'likely-known' : 'no-match-found',
    matches,
    searched,
    notes,
  };
}
