import type { Binding } from '@m2/battery';
import { buildGraph, type EdgeType, type Graph } from '@m2/graph';
import { getSection, type LooseNode } from '@m2/node';
import { type DeclarationEvidence, leanBindings } from '@m2/status';
import { compareBytes } from '@m2/text';
import type { Tree } from '@m2/tree';

type Role = Binding['relatives'][number]['role'];

/** What a statement's constants may come from. */
const BUILDS_ON: readonly EdgeType[] = ['uses', 'about', 'specializes', 'defines'];

/** The role of the node at an edge's other end, seen from its origin and from its target. */
const NEIGHBOURS: Partial<Record<EdgeType, readonly [fromOrigin: Role[], fromTarget: Role[]]>> = {
  implies: [['consequence'], ['ground']],
  generalizes: [['consequence'], ['ground']],
  specializes: [['ground'], ['consequence']],
  equivalent: [
    ['consequence', 'ground'],
    ['consequence', 'ground'],
  ],
};

/** Each Lean binding of a live node, by tag and declaration, with what the graph says around it. */
export function bindingsOf(tree: Tree, declarations: ReadonlyMap<string, DeclarationEvidence>): Binding[] {
  const bound = [...tree.nodes.values()].filter(
    (node) => !node.fields.retired && leanBindings(node).length > 0,
  );
  if (bound.length === 0) return [];
  const graph = buildGraph(tree.nodes.values());
  const checkedOf = (node: LooseNode) =>
    [...new Set(leanBindings(node).map(({ decl, adapter }) => adapter || decl))].sort(compareBytes);
  const binders = new Map<string, string[]>();
  for (const node of bound)
    for (const { decl } of leanBindings(node)) binders.set(decl, [...(binders.get(decl) ?? []), node.tag]);

  const theoremsAt = ([tag, role]: readonly [string, Role]) => {
    const node = tree.nodes.get(tag);
    return (node && !node.fields.retired ? checkedOf(node) : []).flatMap((decl) => {
      const evidence = declarations.get(decl);
      const isTheorem = evidence?.outcome === 'found' && evidence.extraction.kind === 'theorem';
      return isTheorem ? { decl, role, extraction: evidence.extraction } : [];
    });
  };
  return bound
    .sort((a, b) => compareBytes(a.tag, b.tag))
    .flatMap((node) => {
      const { tag } = node;
      const relatives = [...instancesFor(graph, tag), ...neighboursOf(graph, tag)].flatMap(theoremsAt);
      return checkedOf(node).map((decl) => ({
        tag,
        decl,
        informal: informalOf(node),
        isAsserted: isAsserted(graph, node),
        evidence: declarations.get(decl),
        relatives: relatives.filter((each) => each.decl !== decl),
        standingOf(constant: string) {
          const tags = binders.get(constant);
          return tags ? (reaches(graph, tag, tags) ? 'near' : 'far') : 'unbound';
        },
      }));
    });
}

/** A problem only asks, and a conjecture that the tree refutes is rightly false. */
function isAsserted(graph: Graph, { tag, kind }: LooseNode): boolean {
  const isRefuted = graph
    .edgesAt(tag)
    .some(
      ({ type, to, label }) =>
        to === tag && (type === 'refutes' || (type === 'resolves' && label === 'disproved')),
    );
  return (kind === 'statement' || kind === 'conjecture') && !isRefuted;
}

function informalOf(node: LooseNode): string {
  return (getSection(node) ?? node.body).trim();
}

function neighboursOf(graph: Graph, tag: string): [string, Role][] {
  return graph.edgesAt(tag).flatMap(({ type, from, to }) => {
    const roles = NEIGHBOURS[type]?.[from === tag ? 0 : 1] ?? [];
    return roles.map((role): [string, Role] => [from === tag ? to : from, role]);
  });
}

/** The examples and counterexamples of each concept that the node is about. */
function instancesFor(graph: Graph, tag: string): [string, Role][] {
  const concepts = graph.edgesAt(tag).filter(({ type, from }) => type === 'about' && from === tag);
  const tags = concepts.flatMap(({ to: concept }) =>
    graph
      .edgesAt(concept)
      .flatMap(({ type, from, to }) =>
        to === concept && (type === 'instance_of' || type === 'about') ? from : [],
      ),
  );
  return [...new Set(tags)].flatMap((other): [string, Role][] => {
    const kind = graph.node(other)?.kind;
    return other !== tag && (kind === 'example' || kind === 'counterexample') ? [[other, kind]] : [];
  });
}

/** A concept and its definitions stand for each other, so that edge is followed both ways. */
function reaches(graph: Graph, start: string, wanted: readonly string[]): boolean {
  const met = new Set([start]);
  for (const tag of met) {
    if (wanted.includes(tag)) return true;
    for (const { type, from, to } of graph.edgesAt(tag)) {
      if (from === tag && BUILDS_ON.includes(type)) met.add(to);
      else if (type === 'defines') met.add(from);
    }
  }
  return false;
}
