import { type LooseNode, scanBody } from '@m2/node';
import type { PublishedTree } from '@m2/prov';
import { compareEvidence, type Status } from '@m2/status';
import type { ListItem } from './lists.js';

export type Levels = Pick<Status, 'evidence' | 'fidelity'>;

/** The live node of an item. One that was retired for a single successor gives way to that. */
export function nodeFinder({ nodes, aliases }: PublishedTree): (item: ListItem) => LooseNode | undefined {
  const byOutsideId = new Map<string, LooseNode>();
  for (const node of nodes.values()) {
    const { retired, same_as, formal = [] } = node.fields;
    for (const id of retired ? [] : [same_as?.wikidata, ...formal.map(({ decl }) => decl)])
      if (id) byOutsideId.set(id, node);
  }
  return ({ node: name, wikidata = '', decl = '' }) => {
    if (name === undefined) return byOutsideId.get(wikidata) ?? byOutsideId.get(decl);
    const seen = new Set<LooseNode>();
    let node = nodes.get(aliases.get(name) ?? name);
    while (node?.fields.retired && !seen.has(node)) {
      seen.add(node);
      const [successor = '', second] = node.fields.retired.successor ?? [];
      node = second ? undefined : nodes.get(successor);
    }
    return node?.fields.retired ? undefined : node;
  };
}

/** C2. */
export function isSourced({ fields: { sources = [], same_as = {} } }: LooseNode): boolean {
  return sources.length > 0 || Object.values(same_as).some(Boolean);
}

/** C3. A node that claims nothing has no level, and needs a source in its place. */
export function isExplained(node: LooseNode, { evidence }: Levels): boolean {
  if (!(evidence === '' ? isSourced(node) : compareEvidence(evidence, 'E2') >= 0)) return false;
  const { sections, headings } = scanBody(node.body);
  const section = sections.find(({ name }) => name === 'Explanations');
  const inner = headings.filter(
    ({ level, start }) => section && level === 3 && start > section.start && start < section.end,
  );
  const written = inner.filter(({ end }, index) =>
    /\S/.test(node.body.slice(end, inner[index + 1]?.start ?? section?.end)),
  );
  return ['L1', 'L2'].every((level) => written.some(({ name }) => name.split(' ')[0] === level));
}

/** C4. A definition has no level, and needs only the review. */
export function isVerified({ evidence, fidelity }: Levels): boolean {
  return (evidence === 'E5' || evidence === '') && (fidelity === 'F2' || fidelity === 'F3');
}
