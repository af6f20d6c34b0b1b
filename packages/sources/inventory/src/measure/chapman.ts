/** How many items there are, with a 95% interval. */
export interface Population {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;
const HALVINGS = 60;

/**
 * Chapman's estimate from two independent lists of `a` and `b` items, with `both` in common, which must be at
 * least 1. The interval is the score interval of the hypergeometric law: each size at which `both` is within
 * 1.96 standard deviations of its mean. The usual symmetric one is too short on the high side when `both` is small.
 */
export function estimatePopulation(a: number, b: number, both: number): Population {
  if (!(both >= 1 && both <= Math.min(a, b)))
    throw new RangeError('estimatePopulation: "both" must be from 1 to the smaller list');
  const seen = a + b - both;
  const fits = (size: number) => {
    const variance = size <= 1 ? 0 : (a * b * (size - a) * (size - b)) / (size * size * (size - 1));
    return Math.abs(both - (a * b) / size) <= Z * Math.sqrt(variance);
  };
  const edge = (inside: number, outside: number) => {
    let [near, far] = [inside, outside];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (near + far) / 2;
      if (fits(middle)) near = middle;
      else far = middle;
    }
    return near;
  };
  const [estimate, centre] = [((a + 1) * (b + 1)) / (both + 1) - 1, (a * b) / both];
  // With one item in common the high end is under six times the centre, and with more it is nearer.
  return { estimate, low: Math.min(estimate, edge(centre, seen)), high: edge(centre, 8 * centre) };
}
