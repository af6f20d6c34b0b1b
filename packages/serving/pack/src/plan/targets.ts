import { didYouMean } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import type { LooseNode } from '@m2/node';
import { listOf, normalizeText, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isScalar, type Node, visit } from 'yaml';
import type { Volume } from '../volume/read.js';
import type { Complain, Library, Namer } from './library.js';

const MAX_CURRICULUM_BYTES = 4 << 20;

/** The nodes that one target stands for, and whether it named them one by one. */
export interface Target {
  readonly index: number;
  readonly nodes: readonly LooseNode[];
  readonly topic?: LooseNode;
  readonly isNamed?: true;
}

export function readTargets(library: Library, volume: Volume, named: Namer, complain: Complain): Target[] {
  return volume.targets.flatMap((target, index): Target | [] => {
    const [, scheme, value = ''] = library.find(target)
      ? []
      : (/^(msc|curriculum|import):\s*(.+)$/.exec(target) ?? []);
    const node = scheme ? undefined : named(target, 'targets', index);
    if (node && node.kind !== 'topic') return { index, nodes: [node], isNamed: true };
    if (!node && !scheme) return [];
    const all = node ? underTopic(library, node) : GROUPS[scheme ?? '']?.(library, value);
    const nodes = Array.isArray(all) ? all.filter((each) => suits(each, volume)) : [];
    if (nodes.length > 0) return { index, nodes, ...(node && { topic: node }) };
    const remedy = typeof all === 'string' ? all : 'Correct it, or remove it.';
    complain(['targets', index], `${quote(target)} holds no node for this volume`, remedy);
    return [];
  });
}

/** Each gives its nodes, or a remedy. */
const GROUPS: Readonly<Record<string, (library: Library, value: string) => LooseNode[] | string>> = {
  msc({ live }, code) {
    const prefix = code.toUpperCase().replace(/-?XX$/, '');
    return live.filter(({ fields }) => fields.msc?.some((each) => each.startsWith(prefix)));
  },
  import({ live, origins }, id) {
    const ids = [...new Set(Array.from(origins.values(), ({ manifest }) => manifest.id))];
    if (!ids.includes(id)) return `The tree has ${ids.length > 0 ? listOf(ids) : 'no import'}.`;
    return live.filter(({ tag }) => origins.get(tag)?.manifest.id === id);
  },
  curriculum({ curricula, find, tree }, value) {
    const byId = new Map(
      curricula.map((each) => [each.path.replace(/^topics\/curricula\/|\.ya?ml$/g, ''), each]),
    );
    const [id, course] = byId.has(value) ? [value] : value.split(/\/(?=[^/]*$)/);
    const curriculum = byId.get(id ?? '');
    if (!curriculum) return didYouMean(id ?? '', byId.keys()) ?? `Write topics/curricula/${id}.yaml.`;
    const tags = course ? valuesOfCourse(tree.root, curriculum.path, course) : [...curriculum.members.keys()];
    return tags.flatMap((tag) => (curriculum.members.has(tag) && find(tag)) || []);
  },
};

/** A course is the value of a key of its name, or a mapping that has it as `id`. */
function valuesOfCourse(root: string, path: string, course: string): string[] {
  const read = readTextFile(root, path, MAX_CURRICULUM_BYTES);
  const values: string[] = [];
  const gather = (part: unknown) =>
    visit(part as Node, { Scalar: (_, { value }) => void values.push(String(value)) });
  visit(parseYaml(read.ok ? normalizeText(read.text) : ''), {
    Map: (_, map) => (map.get('id') === course ? gather(map) : undefined),
    Pair: (_, { key, value }) => (isScalar(key) && key.value === course ? gather(value) : undefined),
  });
  return values;
}

function underTopic({ live, find }: Library, top: LooseNode): LooseNode[] {
  const children = new Map<LooseNode | undefined, LooseNode[]>();
  for (const node of live)
    for (const topic of (node.fields.topics ?? []).map(find))
      if (!children.get(topic)?.push(node)) children.set(topic, [node]);
  const found = new Set([top]);
  for (const node of found) for (const child of children.get(node) ?? []) found.add(child);
  return [...found];
}

/** Proofs and concepts come with what needs them, and not with a group. */
function suits(node: LooseNode, volume: Volume): boolean {
  const { kind, fields } = node;
  if (fields.retired || kind === 'topic' || kind === 'proof' || kind === 'concept') return false;
  if (volume.kind === 'reference') return kind === 'definition' || kind === 'statement';
  if (volume.kind === 'problems' && kind !== 'exercise' && kind !== 'problem') return false;
  return kind !== 'exercise' || isFitExercise(node, volume);
}

export function isFitExercise({ kind, fields }: LooseNode, { exercises }: Volume): boolean {
  const [easiest, hardest] = exercises?.difficulty ?? [0, Number.POSITIVE_INFINITY];
  const { difficulty = 0 } = fields;
  return kind === 'exercise' && difficulty >= easiest && difficulty <= hardest;
}
