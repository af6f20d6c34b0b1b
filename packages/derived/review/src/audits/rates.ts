import type { AuditDraw } from './register.js';

export interface ErrorRate {
  readonly stratum: string;
  readonly class: 'false' | 'unfaithful' | 'style';
  readonly read: number;
  readonly errors: number;
  /** The upper end of the 95% interval. */
  readonly bound: number;
  readonly limit: number;
  /** `unsettled`: no error was found, but too few were read to show that the rate is within the limit. */
  readonly state: 'within' | 'unsettled' | 'near' | 'over';
}

const CLASSES = [
  ['false', 0.01, ['false']],
  ['unfaithful', 0.02, ['unfaithful', 'wrong-source']],
  ['style', 0.05, ['style']],
] as const;
const Z = 1.96;

/** Of each class of error, for each stratum of which something was read. */
export function errorRates(draws: readonly AuditDraw[]): ErrorRate[] {
  const judged = draws.filter(({ verdict }) => verdict !== '');
  return [...new Set(judged.map(({ stratum }) => stratum))].flatMap((stratum) => {
    const verdicts = judged.filter((draw) => draw.stratum === stratum).map(({ verdict }) => verdict);
    return CLASSES.map(([name, limit, members]) => {
      const errors = verdicts.filter((verdict) => members.some((each) => each === verdict)).length;
      const counts = { read: verdicts.length, errors, bound: upperBound(errors, verdicts.length), limit };
      return { stratum, class: name, ...counts, state: stateOf(counts) };
    });
  });
}

function stateOf({ read, errors, bound, limit }: Omit<ErrorRate, 'stratum' | 'class' | 'state'>) {
  if (errors / read > limit) return 'over';
  if (bound <= limit) return 'within';
  return errors > 0 ? 'near' : 'unsettled';
}

/** Wilson's, or with no errors the rule of three. */
function upperBound(errors: number, read: number): number {
  if (errors === 0) return Math.min(1, 3 / read);
  const spread = Z * Math.sqrt((errors * (read - errors)) / read + Z ** 2 / 4);
  return (errors + Z ** 2 / 2 + spread) / (read + Z ** 2);
}
