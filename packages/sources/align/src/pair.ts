import { M2Error } from '@m2/diagnostics';
import type { Candidate, Item } from './match/match.js';
import { isFormalName } from './match/names.js';

export interface Thresholds {
  /** The least score of `same_as`. Defaults to 0.9. */
  readonly threshold?: number | undefined;
  /** How far below the next record must be. Defaults to 0.05. */
  readonly margin?: number | undefined;
  /** The least score of `close_to`. Defaults to 0.75. */
  readonly close?: number | undefined;
}

export interface Pairing<Theirs> extends Candidate<Theirs> {
  /** The index of our item. */
  readonly ours: number;
  readonly edge: 'same_as' | 'close_to';
  /** Our other items that would be the same as theirs, which is why neither is. */
  readonly rivals: readonly number[];
}

/** Scores have three digits, so a difference may fall short by a rounding error alone. */
const EPSILON = 1e-9;

/** Turns the candidates of each of our items into edges. `same_as` is one to one. */
export function pairUp<Theirs extends Item>(
  candidates: readonly (readonly Candidate<Theirs>[])[],
  { threshold = 0.9, margin = 0.05, close = 0.75 }: Thresholds = {},
): Pairing<Theirs>[] {
  for (const [name, value] of Object.entries({ threshold, margin, close }))
    if (!(value >= 0 && value <= 1)) throw new M2Error('invalid', `${name} must be a number from 0 to 1`);
  const isStated = (candidate: Candidate<Theirs> | undefined) => candidate?.channels.id === 1;
  const isDeclaration = ({ item }: Candidate<Theirs>) => item.names.some(isFormalName);
  // The scores of declarations lie close together, so any lead counts there.
  const beats = (a: Candidate<Theirs>, b: Candidate<Theirs> | undefined) =>
    !b ||
    (isStated(a) !== isStated(b)
      ? isStated(a)
      : a.score - b.score > (isDeclaration(a) ? 0 : margin - EPSILON));
  const claims = new Map<string, { ours: number; best: Candidate<Theirs> }[]>();
  candidates.forEach(([best, next], ours) => {
    // One theorem has several declarations, so two of those that match alike cast no doubt on each other.
    const isClear = best && (beats(best, next) || isDeclaration(best));
    if (isClear && best.score >= threshold)
      claims.set(best.item.id, [...(claims.get(best.item.id) ?? []), { ours, best }]);
  });
  return candidates.flatMap((own, ours) =>
    own.flatMap((candidate): Pairing<Theirs>[] => {
      const all = claims.get(candidate.item.id) ?? [];
      const isClaimed = all.some((claim) => claim.ours === ours);
      const others = isClaimed
        ? all.filter((claim) => claim.ours !== ours && !beats(candidate, claim.best))
        : [];
      if (isClaimed && others.length === 0) return [{ ...candidate, ours, edge: 'same_as', rivals: [] }];
      const rivals = others.filter(({ best }) => !beats(best, candidate)).map((claim) => claim.ours);
      return isClaimed || candidate.score >= close ? [{ ...candidate, ours, edge: 'close_to', rivals }] : [];
    }),
  );
}
