import type { LooseNode } from '@m2/node';
import type { PublishedTree } from '@m2/prov';
import { isPerson } from '@m2/records';
import { compareBytes } from '@m2/text';
import type { Volume } from '../volume/read.js';

/** Who had a hand in which parts of a volume. A part is a node, or the place of a piece of glue. */
export interface Attribution {
  readonly people: Credits;
  readonly agents: Credits;
  /** The nodes with no log. */
  readonly unrecorded: readonly LooseNode[];
}

type Credits = readonly (readonly [name: string, parts: readonly (LooseNode | string)[]])[];

export function attribute(
  { histories }: PublishedTree,
  volume: Volume,
  members: readonly LooseNode[],
): Attribution {
  const [people, agents] = [
    new Map<string, Set<LooseNode | string>>(),
    new Map<string, Set<LooseNode | string>>(),
  ];
  const credit = (credits: typeof people, name: string | undefined, part: LooseNode | string) =>
    name && credits.set(name, (credits.get(name) ?? new Set()).add(part));
  const runOf = (agent: string, model: string | undefined, run: string | undefined) =>
    [agent, model && `model ${model}`, run && `run ${run}`].filter(Boolean).join(', ');

  for (const node of members) {
    for (const { op, human, agent, model, run } of histories.get(node.tag)?.lines ?? []) {
      if (op === 'quarantine') continue;
      credit(people, human, node);
      credit(agents, agent && runOf(agent, model, run), node);
    }
  }
  for (const { at, writer = '', run, confirmed } of volume.glueTexts) {
    if (isPerson(writer) && !run) credit(people, writer, at);
    else credit(agents, runOf(writer, undefined, run), at);
    credit(people, confirmed, at);
  }
  const sorted = (credits: typeof people) =>
    Array.from(credits, ([name, parts]) => [name, [...parts]] as const).sort(([a], [b]) =>
      compareBytes(a, b),
    );
  const unrecorded = members.filter(({ tag }) => !histories.get(tag)?.lines.length);
  return { people: sorted(people), agents: sorted(agents), unrecorded };
}
