import { M2Error } from '@m2/diagnostics';
import { bindingAuthors } from '@m2/prov';
import { appendRegister, readRegister } from '@m2/tree';
import type { Desk } from './desk.js';
import { shuffler } from './lots.js';
import { isSamePerson, listReviewers } from './reviewers.js';

/** One binding in so many is drawn. */
const ONE_IN = { F2: 100, F3: 200 };

export interface Sample {
  readonly month: string;
  readonly seed: string;
  readonly draws: readonly {
    readonly tag: string;
    readonly decl: string;
    readonly level: string;
    /** The reviews that count now. */
    readonly reviews: readonly string[];
    /** Empty if every registered reviewer wrote or reviewed it. */
    readonly reviewer: string;
  }[];
}

/** Draws reviewed bindings for a blind second look. The same month, seed and bindings give the same draw. */
export function drawSample({ tree, records, statuses }: Desk, month: string, seed: string): Sample {
  const shuffled = shuffler(month, seed);
  const bindings = [...statuses.values()].flatMap(({ tag, retired, bindings }) => {
    const node = tree.nodes.get(tag);
    return node && !retired
      ? bindings.map((binding) => ({ node, binding, key: `${tag} ${binding.checked}` }))
      : [];
  });
  const registered = listReviewers(tree.root, records).filter(({ since }) => since);
  const authorsOf = bindingAuthors(tree.root, records);

  const draws = Object.entries(ONE_IN).flatMap(([level, oneIn]) => {
    const pool = shuffled(
      bindings.filter(({ binding }) => binding.fidelity === level),
      ({ key }) => key,
    );
    return pool.slice(0, Math.ceil(pool.length / oneIn)).map(({ node, binding, key }) => {
      const { tag, fields } = node;
      const authors = authorsOf(node, binding);
      const free = registered.filter(
        ({ reviewer, reviews }) =>
          !authors.some((author) => isSamePerson(author, reviewer)) &&
          !binding.reviews.some((review) => isSamePerson(review.reviewer ?? '', reviewer)) &&
          !reviews.some((review) => review.tag === tag && review.decl === binding.checked),
      );
      const experts = free.filter(({ areas }) =>
        areas.some((area) => fields.msc?.some((code) => code.startsWith(area))),
      );
      const [chosen] = shuffled(experts.length > 0 ? experts : free, ({ slug }) => `${key} ${slug}`);
      const reviews = binding.reviews.filter(({ state }) => state === 'counts').map(({ id }) => id);
      return { tag, decl: binding.checked, level, reviews, reviewer: chosen?.reviewer ?? '' };
    });
  });
  return { month, seed, draws };
}

/** Adds a sample to `registers/samples.reg`. A month has one, or a draw could be repeated until it pleases. */
export function saveSample(root: string, { month, seed, draws }: Sample): string {
  if (readRegister(root, 'samples').records.some((record) => record.month === month))
    throw new M2Error('refused', `${month} has its sample already`, {
      remedy: `See: m2 review measure ${month}`,
    });
  if (draws.length === 0)
    throw new M2Error('refused', 'no binding has a review that counts, so there is nothing to draw');
  return appendRegister(
    root,
    'samples',
    draws.map((draw) => ({ ...draw, month, seed, reviews: draw.reviews.join() })),
  );
}
