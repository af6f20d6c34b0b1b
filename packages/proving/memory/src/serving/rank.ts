// Which of a state's tallies are served, and in what order. All of it is pure.
import { tacticOf } from '@m2/fingerprint';
import { hashOf } from '@m2/hash';
import { compareBytes } from '@m2/text';
import { isFailure, type Tally } from '../attempts/rollup.js';
import type { Failure, Hint, Query } from '../types.js';
import { type Panel, QUORUM } from './panel.js';

export const CONFIDENCE_FLOOR = 0.5;
const UNPROVEN_SHARE = 0.1;

export interface Serving extends Pick<Query, 'tier' | 'scope'> {
  readonly panel: Panel;
  readonly limit: number;
  /** Decides whose unproven records have their turn. */
  readonly turn: number;
  /** For each family whose obstruction was escaped, the generation that did it. */
  readonly escapes: ReadonlyMap<string, number>;
}

/** All that was said of one tactic. */
interface Case {
  readonly tactic: string;
  readonly family: string;
  readonly successes: Tally[];
  readonly failures: Tally[];
}

export function casesOf(
  tallies: readonly (readonly [family: string, Tally])[],
  names: readonly string[],
  panel: Panel,
): Case[] {
  const cases = new Map<string, Case>();
  for (const [family, tally] of tallies) {
    const tactic = cases.get(tally.template)?.tactic ?? tacticOf(tally.template, names);
    if (tactic === undefined || panel.operatorOf(tally.author) === undefined) continue;
    const own = cases.get(tally.template) ?? { tactic, family, successes: [], failures: [] };
    cases.set(tally.template, own);
    own[isFailure(tally) ? 'failures' : 'successes'].push(tally);
  }
  return [...cases.values()].sort((one, other) => compareBytes(one.tactic, other.tactic));
}

export function hintsOf(cases: readonly Case[], { panel, limit, tier, turn }: Serving): Hint[] {
  const ranked = cases
    .filter(({ successes }) => successes.length > 0)
    .map((each) => ({
      hint: hintOf(each, panel),
      isOwn: each.successes.some(({ author }) => panel.isOwn(author)),
    }))
    .sort((one, other) => worthOf(other.hint) - worthOf(one.hint) || Number(other.isOwn) - Number(one.isOwn));
  if (tier === 'all') return ranked.slice(0, limit).map(({ hint }) => hint);
  const credible = ranked.filter(({ hint, isOwn }) => isOwn || hint.confidence >= CONFIDENCE_FLOOR);
  const isServed = ({ hint, isOwn }: (typeof ranked)[number]) => isOwn || hint.proven.length > 0;
  const served = inTurns(credible.filter(isServed).map(({ hint }) => hint));
  const drawn = (text: string) => hashOf(`${turn} ${text}`);
  const unproven = credible
    .flatMap((each) =>
      isServed(each) ? [] : { ...each, lot: drawn(each.hint.operator) + drawn(each.hint.tactic) },
    )
    .sort(
      (one, other) => compareBytes(one.hint.outcome, other.hint.outcome) || compareBytes(one.lot, other.lot),
    );
  const share = Math.max(Math.round(UNPROVEN_SHARE * limit), Number(served.length < limit));
  const explored = inTurns(unproven.map(({ hint }) => hint)).slice(0, share);
  return [...served.slice(0, limit - explored.length), ...explored];
}

/** Each operator's best, then each one's second, so that nobody fills the list. */
function inTurns(hints: readonly Hint[]): Hint[] {
  const counts = new Map<string, number>();
  const numbered = hints.map((hint) => {
    const round = counts.get(hint.operator) ?? 0;
    counts.set(hint.operator, round + 1);
    return { hint, round };
  });
  return numbered.sort((one, other) => one.round - other.round).map(({ hint }) => hint);
}

function worthOf({ outcome, proven, confidence }: Hint): number {
  return (outcome === 'closed' ? 10 : 0) + proven.length + confidence;
}

/** Operators are counted and not attempts, so one that floods leaves a working tactic at the floor or above. */
function hintOf({ tactic, family, successes, failures }: Case, panel: Panel): Hint {
  const operatorsOf = (tallies: readonly Tally[]) =>
    new Set(tallies.map(({ author }) => panel.operatorOf(author)));
  const pro = operatorsOf(successes);
  const contra = [...operatorsOf(failures)].filter((operator) => !pro.has(operator));
  const closing = successes.find(({ outcome }) => outcome === 'closed');
  const { author, agent } = closing ?? (successes[0] as Tally);
  const proofs = {
    replayed: successes.some(({ verified }) => verified),
    saved: successes.some(({ savedMs }) => savedMs),
    reused: pro.size > 1,
  };
  return {
    tactic,
    family,
    outcome: closing ? 'closed' : 'progress',
    confidence: (pro.size + 1) / (pro.size + contra.length + 2),
    proven: (['replayed', 'saved', 'reused'] as const).filter((name) => proofs[name]),
    operator: panel.operatorOf(author) ?? '',
    agent,
  };
}

export function failuresOf(cases: readonly Case[], { panel, limit, scope, escapes }: Serving): Failure[] {
  const isOwn = ({ attackers }: Failure) => Number(attackers.some((attacker) => attacker.own));
  return cases
    .flatMap(({ tactic, family, successes, failures: all }): Failure[] => {
      const failures = all.filter((tally) => scope === undefined || tally.scope === scope);
      const attackers = panel.attackersOf(failures.map((tally) => [tally.author, tally]));
      if (attackers.length === 0) return [];
      const isEscaped = attackers.every(({ generation }) => generation < (escapes.get(family) ?? 0));
      const reopened = isEscaped || successes.length > 0;
      const error = failures.findLast((tally) => tally.error)?.error ?? '';
      const weight = reopened ? 0 : panel.weightOf(attackers);
      return [{ tactic, family, error, weight, attackers, attested: attackers.length >= QUORUM, reopened }];
    })
    .sort((one, other) => isOwn(other) - isOwn(one) || other.weight - one.weight)
    .slice(0, limit);
}
