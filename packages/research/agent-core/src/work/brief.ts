import { getSection, type LooseNode, referencesOf } from '@m2/node';
import { readRunSummaries } from '@m2/records';
import type { Tree } from '@m2/tree';
import { fenced } from '../protocol.js';
import type { Run, Task } from '../role.js';

const MOST_NEIGHBOURS = 30;
const LONGEST_NEIGHBOUR = 600;
const MOST_EARLIER_RUNS = 3;

/** The first message: the task, its nodes, their neighbourhood to depth 2, and how earlier runs on it ended. */
export async function firstMessage(run: Run, task: Task): Promise<string> {
  const [tree, { job }] = [await run.tree(), run];
  const given = task.nodes.flatMap((tag) => tree.nodes.get(tag) ?? []);
  const earlier = [...readRunSummaries(run.origin).runs.values()]
    .filter(
      ({ id, agent, target, outcome }) =>
        id < run.id && agent === run.agent && target === job.target && outcome !== 'success',
    )
    .slice(-MOST_EARLIER_RUNS);
  const material = {
    ...Object.fromEntries(given.map(({ path, text }) => [`The file ${path}`, text])),
    'The nodes around it': neighboursOf(tree, given).map(describe).join('\n\n'),
    ...task.material,
    'How earlier runs on it ended': earlier.map(({ outcome, reason }) => `${outcome}: ${reason}`).join('\n'),
  };
  return [
    task.brief.trim(),
    ...(job.goal ? [`The job asks for: ${job.goal}`] : []),
    ...Object.entries(material).flatMap(([label, text]) => (text ? fenced(label, text) : [])),
  ].join('\n\n');
}

function neighboursOf({ nodes }: Tree, given: readonly LooseNode[]): LooseNode[] {
  const targetsOf = ({ fields }: LooseNode) => referencesOf(fields).map(({ target }) => target);
  const outwards = (from: readonly LooseNode[]) =>
    from.flatMap(targetsOf).flatMap((tag) => nodes.get(tag) ?? []);
  const inwards =
    given.length === 0
      ? []
      : [...nodes.values()].filter((node) =>
          targetsOf(node).some((tag) => given.some((each) => each.tag === tag)),
        );
  const near = [...outwards(given), ...inwards.slice(0, MOST_NEIGHBOURS / 3)];
  return [...new Set([...near, ...outwards(near)])]
    .filter((node) => !given.includes(node) && !node.fields.retired)
    .slice(0, MOST_NEIGHBOURS);
}

function describe({ tag, kind, fields, body }: LooseNode): string {
  const text = getSection({ kind, body })?.trim() ?? '';
  const bound = fields.formal?.flatMap(({ system, decl }) => (system === 'lean4' ? decl : [])) ?? [];
  const head = `${tag} (${kind}): ${fields.name}${bound.length > 0 ? `; in Lean ${bound.join(', ')}` : ''}`;
  return `${head}\n${text.length > LONGEST_NEIGHBOUR ? `${text.slice(0, LONGEST_NEIGHBOUR)}…` : text}`;
}
