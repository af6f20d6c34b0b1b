import type { LooseNode } from '@m2/node';
import { quote } from '@m2/text';
import { isPassedOver } from '../plan/plan.js';
import { type Check, called, placeIn, type Subject } from './check.js';

function* usesIn({ library, plan }: Subject) {
  for (const node of plan.members.filter((member) => plan.homes.has(member)))
    for (const [index, name] of node.fields.uses?.entries() ?? [])
      yield { node, index, name, used: library.find(name) };
}

export const order: Check = {
  id: 'PC2',
  title: 'Nothing comes before what it uses',
  *run(subject) {
    const { plan, matter, volume } = subject;
    const places = new Map<LooseNode | undefined, { position: number; title: string }>(
      matter.items.map(({ node, label, number }, position) => [
        node,
        { position, title: `${label} ${number}` },
      ]),
    );
    const remedy = volume.outline
      ? 'Move one of the two in the outline.'
      : 'No order will do: the uses form a cycle, or rest on one. "m2 check" prints it.';
    for (const { node, index, used } of usesIn(subject)) {
      const [own, other] = [node, used].map((each) => each && places.get(plan.homes.get(each)));
      const isCircular = node.kind === 'proof' && used === plan.homes.get(node);
      if (!used || !own || !other || (other.position <= own.position && !isCircular)) continue;
      const user = `${node.kind === 'proof' ? 'the proof of ' : ''}${own.title}`;
      const message = isCircular
        ? `${user} uses what it proves`
        : `${user} uses ${called(used)}, which comes later, as ${other.title}`;
      yield {
        ...placeIn(node, 'uses', index),
        message,
        remedy: isCircular ? 'Take it out of "uses".' : remedy,
      };
    }
  },
};

export const closed: Check = {
  id: 'PC3',
  title: 'All that is used is in the volume, or assumed',
  *run(subject) {
    const { plan, volume, library } = subject;
    for (const { node, index, name, used } of usesIn(subject)) {
      if (used && (plan.homes.has(used) || plan.assumed.has(used) || used.kind === 'topic')) continue;
      const [why, remedy] = !used
        ? ['is no node', 'Correct it in "uses".']
        : used.fields.retired
          ? ['is retired', 'Use its successor.']
          : ['is neither in the volume nor assumed', 'Add it to the outline, or to "assumes".'];
      yield {
        ...placeIn(node, 'uses', index),
        message: `${node.tag} uses ${used ? called(used) : quote(name)}, which ${why}`,
        remedy,
      };
    }
    const wanted = plan.targets.flatMap(({ index, nodes, isNamed }) =>
      nodes.filter((node) => isNamed || !isPassedOver(library, plan, node)).map((node) => ({ node, index })),
    );
    const proofs = (volume.outline ?? [])
      .flatMap(({ sections }) => sections.flatMap(({ nodes }) => nodes))
      .flatMap((name) => library.find(name) ?? [])
      .filter(({ kind }) => kind === 'proof');
    for (const { node, index } of wanted.filter(({ node }) => !plan.homes.has(node))) {
      const remedy = volume.outline
        ? 'Add it to the outline, or to "assumes".'
        : 'Its statement is missing, retired or assumed.';
      yield {
        ...volume.at('targets', index),
        message: `the target ${called(node)} has no place in the volume`,
        remedy,
      };
    }
    for (const proof of proofs.filter((node) => !plan.homes.has(node)))
      yield {
        ...volume.at('outline'),
        message: `the outline has ${called(proof)} without its statement`,
        remedy: 'Add the statement.',
      };
  },
};
