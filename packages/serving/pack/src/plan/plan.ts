import { didYouMean, type Finding } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import { listOf, quote } from '@m2/text';
import { unusable, type Volume } from '../volume/read.js';
import { mannerOf } from '../volume/shape.js';
import { closureOf, usedBy, withTheirTerms } from './closure.js';
import { addExercises } from './exercises.js';
import { type Complain, type Library, type Namer, namer } from './library.js';
import { arrange, type PlannedChapter } from './order.js';
import { readTargets, type Target } from './targets.js';

/** Which nodes a volume holds, and where. */
export interface Plan {
  readonly targets: readonly Target[];
  readonly chapters: readonly PlannedChapter[];
  /** The topic whose summary opens the volume. */
  readonly top: LooseNode | undefined;
  readonly assumed: ReadonlySet<LooseNode>;
  /** From a concept to the definition that the volume chose. */
  readonly chosen: ReadonlyMap<LooseNode, LooseNode>;
  /** Every node that is printed, in reading order. */
  readonly members: readonly LooseNode[];
  /** From a numbered node to itself, from a proof to its statement, and from a concept to its definition. */
  readonly homes: ReadonlyMap<LooseNode, LooseNode>;
  proofsOf(item: LooseNode): readonly LooseNode[];
  /** The concept whose summary leads up to a definition. */
  leadOf(item: LooseNode): LooseNode | undefined;
}

/** Throws an `M2Error` if the volume names what the tree does not have. */
export function planVolume(library: Library, volume: Volume): Plan {
  const problems: Omit<Finding, 'rule'>[] = [];
  const complain: Complain = (keys, message, remedy) =>
    void problems.push({ ...volume.at(...keys), message, remedy });
  const named = namer(library, volume, complain);
  const stopIfWrong = () => {
    if (problems.length > 0) throw unusable(volume.at().path, problems);
  };

  const targets = readTargets(library, volume, named, complain);
  const assumed = withTheirTerms(
    library,
    (volume.assumes ?? []).flatMap((name, index) => named(name, 'assumes', index) ?? []),
  );
  const chosen = readChoices(library, volume, named, complain);
  const outline = readOutline(library, volume, named, complain);
  for (const [index, { differ = {} }] of volume.conventions?.entries() ?? [])
    for (const name of Object.keys(differ)) named(name, 'conventions', index, 'differ', name);
  stopIfWrong();

  const listed = outline?.flatMap(({ sections }) => sections.flatMap(({ nodes }) => nodes));
  const wanted = targets.flatMap(({ nodes, isNamed }) =>
    nodes.filter((node) => isNamed || !isPassedOver(library, { assumed, chosen }, node)),
  );
  const wishes = { assumed, chosen, proofs: mannerOf(volume).proofs };
  let closure = closureOf(library, { ...wishes, roots: listed ?? wanted });
  const bridges = listed
    ? []
    : [...chosen.keys()]
        .filter((concept) => closure.members.has(concept))
        .flatMap((concept) => equivalences(library, concept));
  if (bridges.length > 0) closure = closureOf(library, { ...wishes, roots: [...wanted, ...bridges] });
  const { members, taken } = closure;

  const isListed = new Set(listed ?? members);
  const positions = new Map(listed?.map((node, index) => [node, index]));
  const inOutline = (nodes: readonly LooseNode[]) =>
    nodes.toSorted((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
  // Of two definitions in an outline, the first brings the concept in, unless the other was chosen.
  const definitionOf = (concept: LooseNode) =>
    [
      ...((listed && !chosen.has(concept) ? [] : taken.get(concept)) ?? []),
      ...inOutline(library.optionsOf(concept)),
    ].find((each) => isListed.has(each));
  const homeOf = (node: LooseNode) =>
    node.kind === 'concept' ? (definitionOf(node) ?? node) : (library.find(node.fields.proves) ?? node);
  const isItem = (node: LooseNode) => node.kind !== 'proof' && homeOf(node) === node;
  const proofsOf = (item: LooseNode) =>
    item.kind === 'concept'
      ? []
      : library.optionsOf(item).filter((proof) => taken.get(item)?.includes(proof) || isListed.has(proof));
  const leadOf = (item: LooseNode) => {
    const concept = library.find(item.fields.defines);
    const isLed = concept && members.has(concept) && homeOf(concept) === item;
    return isLed && !library.placeholders.has(concept.tag) ? concept : undefined;
  };
  const needed = new Map<LooseNode, LooseNode[]>();
  for (const item of members) {
    const used = [item, ...proofsOf(item)].flatMap((node) => usedBy(library, node));
    needed.set(
      item,
      used.map(homeOf).filter((home) => home !== item),
    );
  }

  const top = targets.length === 1 ? targets[0]?.topic : undefined;
  const chapters =
    outline?.map((chapter) => ({
      ...chapter,
      sections: chapter.sections.map((section) => ({ ...section, nodes: section.nodes.filter(isItem) })),
    })) ?? arrange(library, [...members].filter(isItem), (item) => needed.get(item) ?? [], top);
  addExercises(library, volume, chapters, (node) => (assumed.has(node) ? undefined : homeOf(node)));
  checkGluePlaces(volume, chapters, complain);
  stopIfWrong();

  const itemsOf = ({ sections }: PlannedChapter) => sections.flatMap(({ nodes }) => nodes);
  const homes = new Map<LooseNode, LooseNode>();
  for (const item of chapters.flatMap(itemsOf)) {
    const concept = library.find(item.fields.defines);
    for (const node of [item, ...proofsOf(item)]) homes.set(node, item);
    if (concept && homeOf(concept) === item) homes.set(concept, item);
  }
  const opening = chapters.some(({ topic }) => topic === top) ? undefined : top;
  const printed = chapters.flatMap((chapter) => [
    chapter.topic,
    ...itemsOf(chapter).flatMap((item) => [leadOf(item), item, ...proofsOf(item)]),
  ]);
  const all = [opening, ...printed].filter((node) => node !== undefined);
  return { targets, chapters, top: opening, assumed, chosen, members: all, homes, proofsOf, leadOf };
}

/** A group of targets does not bring in what the reader knows, or a definition that was not chosen. */
export function isPassedOver(
  { find }: Library,
  { assumed, chosen }: Pick<Plan, 'assumed' | 'chosen'>,
  node: LooseNode,
): boolean {
  const concept = find(node.fields.defines);
  return assumed.has(node) || (concept !== undefined && (chosen.get(concept) ?? node) !== node);
}

function readChoices({ optionsOf }: Library, volume: Volume, named: Namer, complain: Complain) {
  const chosen = new Map<LooseNode, LooseNode>();
  for (const [name, choice] of Object.entries(volume.choose ?? {})) {
    const [concept, definition] = [named(name, 'choose', name), named(choice, 'choose', name)];
    if (!concept || !definition) continue;
    const options = concept.kind === 'concept' ? optionsOf(concept) : [];
    const remedy =
      options.length > 0
        ? `Choose ${listOf(
            options.map(({ tag }) => tag),
            'or',
          )}.`
        : 'Write CONCEPT: DEFINITION.';
    if (options.includes(definition)) chosen.set(concept, definition);
    else complain(['choose', name], `${quote(choice)} is no definition of ${quote(name)}`, remedy);
  }
  return chosen;
}

function readOutline(
  { find }: Library,
  volume: Volume,
  named: Namer,
  complain: Complain,
): PlannedChapter[] | undefined {
  const seen = new Set<LooseNode | string>(['preface']);
  const isNew = (each: LooseNode | string) => !seen.has(each) && seen.add(each);
  const checked = (id: string | undefined, ...keys: (string | number)[]) =>
    id === undefined || isNew(id)
      ? id
      : complain([...keys, 'id'], `the id ${quote(id)} is taken`, 'Choose another.');
  return volume.outline?.map(({ id, title, sections }, chapter) => {
    const topic = find(id);
    return {
      id: checked(id, 'outline', chapter),
      title,
      topic: topic?.kind === 'topic' && !topic.fields.retired && isNew(topic) ? topic : undefined,
      sections: sections.map(({ id, title, nodes }, section) => ({
        id: checked(id, 'outline', chapter, 'sections', section),
        title,
        nodes: nodes.flatMap((name, index) => {
          const keys = ['outline', chapter, 'sections', section, 'nodes', index];
          const node = named(name, ...keys);
          if (node?.kind === 'topic')
            complain(keys, `${quote(name)} is a topic`, 'Make it the id of a chapter.');
          else if (node && !isNew(node))
            complain(keys, `${quote(name)} is in the outline twice`, 'Keep one.');
          return node ?? [];
        }),
      })),
    };
  });
}

/** The statements that show the definitions of a concept to agree. */
function equivalences({ find, optionsOf }: Library, concept: LooseNode): LooseNode[] {
  return optionsOf(concept)
    .flatMap(({ fields }) => fields.equivalent ?? [])
    .flatMap(({ via }) => find(find(via)?.fields.proves) ?? []);
}

function checkGluePlaces(volume: Volume, chapters: readonly PlannedChapter[], complain: Complain): void {
  const ids = [
    'preface',
    ...chapters.flatMap((chapter) => [chapter, ...chapter.sections]).flatMap(({ id }) => id ?? []),
  ];
  for (const [index, { at }] of volume.glueTexts.entries()) {
    if (!ids.includes(at))
      complain(
        ['glue', index, 'at'],
        `no chapter or section has the id ${quote(at)}`,
        didYouMean(at, ids) ?? `Use ${listOf(ids, 'or')}.`,
      );
  }
}
