import type { LooseNode } from '@m2/node';
import type { Library } from './library.js';

interface Wishes {
  readonly roots: readonly LooseNode[];
  readonly assumed: ReadonlySet<LooseNode>;
  /** From a concept to its definition. */
  readonly chosen: ReadonlyMap<LooseNode, LooseNode>;
  readonly proofs: 'all' | 'main' | 'none';
}

interface Closure {
  readonly members: ReadonlySet<LooseNode>;
  /** The proofs that were taken for a statement, or the one definition for a concept. */
  readonly taken: ReadonlyMap<LooseNode, readonly LooseNode[]>;
}

export function usedBy({ find }: Library, { fields }: LooseNode): LooseNode[] {
  return (fields.uses ?? []).flatMap((name) => find(name) ?? []);
}

/** What the reader is taken to know: these nodes, and all that is needed to state them. */
export function withTheirTerms(library: Library, nodes: readonly LooseNode[]): Set<LooseNode> {
  const known = new Set(nodes);
  for (const node of known) {
    const definitions = node.kind === 'concept' ? library.optionsOf(node) : [];
    const concept = library.find(node.fields.defines) ?? [];
    for (const each of usedBy(library, node).concat(concept, definitions.length === 1 ? definitions : []))
      known.add(each);
  }
  return known;
}

/** Takes all that is forced first, so that each choice can count what is there already. */
export function closureOf(library: Library, { roots, assumed, chosen, proofs }: Wishes): Closure {
  const members = new Set<LooseNode>();
  const taken = new Map<LooseNode, readonly LooseNode[]>();
  const named = new Set(roots);
  const isWanted = (node: LooseNode) =>
    !node.fields.retired && node.kind !== 'topic' && (named.has(node) || !assumed.has(node));
  const optionsOf = (node: LooseNode) =>
    node.kind !== 'concept' && proofs === 'none' ? [] : library.optionsOf(node);

  const choices: LooseNode[] = [];
  function add(start: readonly LooseNode[]): void {
    const pending = [...start];
    for (const node of pending) {
      if (members.has(node) || !isWanted(node)) continue;
      members.add(node);
      pending.push(...usedBy(library, node));
      const owner = library.find(node.fields.proves ?? node.fields.defines);
      if (owner) pending.push(owner);
      const options = chosen.has(node) ? [chosen.get(node) ?? node] : optionsOf(node);
      if (options.length > 1) choices.push(node);
      else {
        taken.set(node, options);
        pending.push(...options);
      }
    }
  }

  /** How many more nodes an option brings. One that rests on its owner is worse than any other. */
  function costOf(option: LooseNode, owner: LooseNode): number {
    const reached = new Set([option]);
    for (const node of reached) {
      const options = taken.get(node) ?? optionsOf(node);
      // An open choice can still go round the owner, so it is not followed.
      for (const next of [
        ...usedBy(library, node),
        ...(taken.has(node) || options.length === 1 ? options : []),
      ])
        if (isWanted(next) && (tangled.has(next) || !members.has(next))) reached.add(next);
    }
    return reached.has(owner)
      ? Number.POSITIVE_INFINITY
      : [...reached].filter((node) => !members.has(node)).length;
  }

  add(roots);
  // Only through these can an option lead back to its owner, so a cost need not look at the other members.
  const tangled = choices.length > 0 ? nearCycles(library) : new Set<LooseNode>();
  for (const owner of choices) {
    const ranked = optionsOf(owner).map((option) => ({ option, cost: costOf(option, owner) }));
    const cheapestOf = (some: typeof ranked) => [
      some.reduce((best, each) => (each.cost < best.cost ? each : best)),
    ];
    const isEvery = owner.kind !== 'concept' && proofs === 'all';
    const wanted = ranked.filter(
      ({ option, cost }) => named.has(option) || (isEvery && Number.isFinite(cost)),
    );
    const best =
      wanted.length === 0 ? cheapestOf(ranked) : owner.kind === 'concept' ? cheapestOf(wanted) : wanted;
    const options = best.map(({ option }) => option);
    taken.set(owner, options);
    add(options);
  }
  return { members, taken };
}

/** The nodes that lie on a cycle of uses and options, or between two. */
function nearCycles(library: Library): Set<LooseNode> {
  const remaining = new Set(library.live);
  const edges = library.live.flatMap((from) =>
    [...usedBy(library, from), ...library.optionsOf(from)].map((to) => [from, to] as const),
  );
  for (const direction of [edges, edges.map(([from, to]) => [to, from] as const)]) {
    const [degrees, onward] = [new Map<LooseNode, number>(), new Map<LooseNode, LooseNode[]>()];
    for (const [from, to] of direction.filter((ends) => ends.every((end) => remaining.has(end)))) {
      degrees.set(to, (degrees.get(to) ?? 0) + 1);
      if (!onward.get(from)?.push(to)) onward.set(from, [to]);
    }
    const free = [...remaining].filter((node) => !degrees.has(node));
    for (const node of free) {
      remaining.delete(node);
      for (const next of onward.get(node) ?? [])
        if (degrees.set(next, (degrees.get(next) ?? 0) - 1).get(next) === 0) free.push(next);
    }
  }
  return remaining;
}
