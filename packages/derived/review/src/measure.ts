import { M2Error } from '@m2/diagnostics';
import { type Review, readReviews } from '@m2/records';
import { compareBytes } from '@m2/text';
import { readRegister, type Tree } from '@m2/tree';
import { checkMonth } from './lots.js';
import { reviewsByNode } from './packet.js';
import { isSamePerson } from './reviewers.js';

export interface Agreement {
  readonly draws: readonly {
    readonly month: string;
    readonly tag: string;
    readonly decl: string;
    readonly level: string;
    readonly reviewer: string;
    /** `changed`: the second look was at another text than the first, so it says nothing of that one. */
    readonly outcome: 'agrees' | 'disagrees' | 'changed' | 'waiting';
  }[];
  /** For each level: all areas, and then each top-level MSC class. `share` is null until one is compared. */
  readonly rates: readonly {
    readonly level: string;
    readonly area: string;
    readonly drawn: number;
    readonly compared: number;
    readonly disagree: number;
    readonly share: number | null;
  }[];
}

/** How often the blind second look found a binding unfaithful, in one month's sample or in all. */
export function measureAgreement({ root, nodes }: Tree, month?: string): Agreement {
  if (month !== undefined) checkMonth(month);
  const { records, findings } = readRegister(root, 'samples');
  if (findings.length > 0)
    throw new M2Error('refused', 'the register of samples cannot be read', { findings });
  const samples = records.filter((record) => month === undefined || record.month === month);
  if (samples.length === 0)
    throw new M2Error('not_found', `no sample has been drawn${month ? ` for ${month}` : ''}`, {
      remedy: 'Run: m2 review sample --write',
    });

  const byNode = reviewsByNode(readReviews(root).reviews.values());
  const draws = samples.map(({ month, tag, decl, level, reviewer, reviews }) => {
    const all = (byNode.get(tag) ?? []).filter((review) => review.decl === decl);
    const first = all.find(({ id }) => reviews.split(',').includes(id));
    const second = all.find((review) => isSamePerson(review.reviewer, reviewer));
    return { month, tag, decl, level, reviewer, outcome: outcomeOf(first, second) };
  });
  const areasOf = (tag: string) => [
    'all',
    ...(nodes.get(tag)?.fields.msc ?? []).map((code) => code.slice(0, 2)),
  ];
  const rates = [...new Set(draws.map(({ level }) => level))].sort(compareBytes).flatMap((level) => {
    const ofLevel = draws.filter((draw) => draw.level === level);
    return [...new Set(['all', ...ofLevel.flatMap(({ tag }) => areasOf(tag)).sort(compareBytes)])].map(
      (area) => {
        const outcomes = ofLevel
          .filter(({ tag }) => areasOf(tag).includes(area))
          .map(({ outcome }) => outcome);
        const disagree = outcomes.filter((outcome) => outcome === 'disagrees').length;
        const compared = disagree + outcomes.filter((outcome) => outcome === 'agrees').length;
        return {
          level,
          area,
          drawn: outcomes.length,
          compared,
          disagree,
          share: compared > 0 ? disagree / compared : null,
        };
      },
    );
  });
  return { draws, rates };
}

function outcomeOf(
  first: Review | undefined,
  second: Review | undefined,
): Agreement['draws'][number]['outcome'] {
  if (!second) return 'waiting';
  const isSame =
    first?.statementHash === second.statementHash &&
    first.typeHash === second.typeHash &&
    (!first.closureHash || first.closureHash === second.closureHash);
  if (!isSame) return 'changed';
  return second.verdict === 'not-faithful' ? 'disagrees' : 'agrees';
}
