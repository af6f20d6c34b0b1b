import { didYouMean, M2Error } from '@m2/diagnostics';
import { readProjects, readRunSummaries } from '@m2/records';
import { compareBytes, countOf, listOf, quote } from '@m2/text';
import type { Tree } from '@m2/tree';
import { type Disclosure, discloseNode } from './disclose.js';
import { readLogs } from './log.js';

/** Who and what did the work of a project. */
export interface ProjectDisclosure {
  readonly project: string;
  readonly members: readonly string[];
  /** All its runs that this tree has a summary of, and how many had each outcome. */
  readonly runs: number;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly agents: readonly string[];
  readonly models: readonly string[];
  readonly spend_usd: number;
  /** The nodes that its runs wrote in. */
  readonly nodes: readonly Omit<Disclosure, 'text'>[];
  readonly text: string;
}

/** Throws an `M2Error` if the tree has no valid project of that id. */
export function discloseProject({ root, nodes: all }: Tree, id: string): ProjectDisclosure {
  const { projects, problems } = readProjects(root);
  const project = projects.get(id);
  const problem = problems.find(({ path }) => path === `projects/${id}.yaml`);
  if (problem)
    throw new M2Error('invalid', `${problem.path}:${problem.line}: ${problem.message}`, {
      remedy: problem.remedy,
    });
  if (!project)
    throw new M2Error('not_found', `there is no project ${quote(id)}`, {
      remedy: didYouMean(id, projects.keys()) ?? 'See projects/.',
    });

  const runs = [...readRunSummaries(root).runs.values()].filter(
    ({ on_behalf_of, shadow }) => on_behalf_of === `project:${id}` && !shadow,
  );
  const ids = new Set(runs.map((run) => run.id));
  const nodes = [...readLogs(root)].flatMap(([tag, { lines }]) => {
    const node = lines.some(({ run }) => ids.has(run ?? '')) && all.get(tag);
    if (!node) return [];
    const { text: _, ...facts } = discloseNode(root, node);
    return { ...facts };
  });
  const distinct = (texts: readonly string[]) => [...new Set(texts)].sort(compareBytes);
  const ends = runs.map(({ outcome }) => outcome ?? 'not recorded');
  const facts = {
    project: id,
    members: project.members.map((member) => member.id),
    runs: runs.length,
    outcomes: Object.fromEntries(
      distinct(ends).map((end) => [end, ends.filter((each) => each === end).length]),
    ),
    agents: distinct(runs.flatMap(({ agent }) => agent ?? [])),
    models: distinct(runs.flatMap(({ models }) => models)),
    spend_usd: Math.round(runs.reduce((sum, { spend_usd = 0 }) => sum + spend_usd * 1e6, 0)) / 1e6,
    nodes,
  };
  const tagsWith = (list: 'unchecked' | 'quarantined') =>
    listOf(nodes.filter((node) => node[list].length > 0).map(({ tag }) => tag));
  const outcomes = Object.entries(facts.outcomes).map(([end, count]) => `${end} ${count}`);
  const sentences = [
    `The project "${project.name}" is the work of ${listOf(facts.members)}.`,
    runs.length === 0
      ? 'No run of an agent for it is recorded.'
      : `${listOf(facts.agents) || 'Agents'} made ${countOf(runs.length, 'run')} for it (${outcomes.join(', ')}), with ${listOf(facts.models) || 'no model'}, for ${facts.spend_usd.toFixed(2)} USD.`,
    nodes.length > 0
      ? `Their merged work is in ${listOf(nodes.map(({ tag }) => tag))}, and was ${listOf(distinct(nodes.flatMap(({ contribution }) => contribution)))}.`
      : runs.length > 0 && 'No node has work of theirs.',
    tagsWith('unchecked') && `No person has checked parts of ${tagsWith('unchecked')}.`,
    tagsWith('quarantined') && `Parts of ${tagsWith('quarantined')} are in quarantine.`,
    'Runs that were not merged are known only to the machine that made them.',
  ];
  return { ...facts, text: sentences.filter(Boolean).join(' ') };
}
