import type { LooseNode } from '@m2/node';
import { type RunSummary, readRunSummaries } from '@m2/records';
import { countOf, listOf } from '@m2/text';
import { contains } from './fields.js';
import { awaitingCheck, readHistory } from './history.js';
import { isBot, isWrite, type LogLine } from './line.js';

/** What a disclosure reads of a node's status. A `Status` of `@m2/status` is one. */
export interface Standing {
  readonly evidence: string;
  readonly fidelity: string;
  readonly bindings: readonly {
    readonly checked: string;
    readonly fidelity: string;
    readonly proof_state: string;
    readonly axioms: readonly string[];
    readonly reviews: readonly { readonly reviewer?: string; readonly state: string }[];
    readonly lean?: { readonly module: string; readonly path?: string };
  }[];
}

/** One run of an agent, or all that a bot did with one model for one person. */
interface AgentWork
  extends Pick<
    RunSummary,
    'agent' | 'prompt' | 'models' | 'on_behalf_of' | 'outcome' | 'wall_s' | 'spend_usd'
  > {
  readonly run: string | undefined;
  readonly fields: readonly string[];
}

/** Who and what made a node. */
export interface Disclosure {
  readonly tag: string;
  readonly people: readonly string[];
  readonly agents: readonly AgentWork[];
  /** The runs that were given this node, and did not succeed. */
  readonly failed_runs: number;
  /** The kinds of work that agents did. */
  readonly contribution: readonly string[];
  readonly unchecked: readonly string[];
  readonly quarantined: readonly string[];
  /** All of this, and the standing, as a paragraph. */
  readonly text: string;
}

/** Without a `standing`, the paragraph says that there is no build. */
export function discloseNode(root: string, node: LooseNode, standing?: Standing): Disclosure {
  const history = readHistory(root, node);
  const { lines, quarantined } = history;
  const unchecked = awaitingCheck(node, history);
  const runs = readRunSummaries(root).runs;
  const writes = lines.filter(isWrite);
  const ofAgents = writes.filter(({ agent }) => agent);
  const facts = {
    tag: node.tag,
    people: distinct(writes.map(({ agent, human }) => (agent ? undefined : human))),
    agents: agentWork(ofAgents, runs),
    failed_runs: [...runs.values()].filter(
      ({ nodes, outcome }) => nodes.includes(node.tag) && outcome && outcome !== 'success',
    ).length,
    contribution: distinct(ofAgents.flatMap(({ field }) => kindsOfWork(node, field))),
    unchecked,
    quarantined,
  };
  const unlogged = unchecked.filter((field) => !history.unchecked.includes(field));
  const sentences = [
    ...(lines.length === 0
      ? [`${node.tag} has no provenance log, so who wrote it is not recorded.`]
      : madeBy(facts)),
    facts.failed_runs > 0 && `${countOf(facts.failed_runs, 'run')} on this node did not succeed.`,
    unlogged.length > 0 && `The text credits ${listOf(unlogged)} to an agent that no log names.`,
    unchecked.length > 0 && `No person has checked ${listOf(unchecked)}.`,
    quarantined.length > 0 && `In quarantine: ${listOf(quarantined)}.`,
    ...standingOf(standing),
  ];
  return { ...facts, text: sentences.filter(Boolean).join(' ') };
}

export function reviewersOf({ reviews }: Standing['bindings'][number]): string[] {
  return distinct(reviews.map(({ state, reviewer }) => (state === 'counts' ? reviewer : undefined)));
}

function distinct(items: readonly (string | undefined)[]): string[] {
  return [...new Set(items.filter((item) => item !== undefined))];
}

function agentWork(lines: readonly LogLine[], runs: ReadonlyMap<string, RunSummary>): AgentWork[] {
  const groups = new Map<string, [LogLine, ...LogLine[]]>();
  for (const line of lines) {
    const key = JSON.stringify([line.agent, line.run ?? [line.model, line.prompt, line.human]]);
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  }
  return Array.from(groups.values(), (group) => {
    const [{ agent, run, prompt, human }] = group;
    const summary = runs.get(run ?? '');
    return {
      agent,
      run,
      models: distinct([...group.map(({ model }) => model), ...(summary?.models ?? [])]),
      prompt: prompt ?? summary?.prompt,
      on_behalf_of: summary?.on_behalf_of ?? human,
      outcome: summary?.outcome,
      wall_s: summary?.wall_s,
      spend_usd: summary?.spend_usd,
      fields: distinct(group.map(({ field }) => field)),
    };
  });
}

function kindsOfWork({ kind, fields }: LooseNode, field: string): string[] {
  if (contains('formal', field)) return ['formalisation'];
  if (field !== '*' && !contains('body', field) && !contains('engine', field)) return ['curation'];
  const own = kind === 'computation' ? 'computation' : kind === 'proof' ? 'proof' : 'writing';
  return field === '*' && fields.formal ? [own, 'formalisation'] : [own];
}

function madeBy({ tag, people, agents, contribution }: Omit<Disclosure, 'text'>): string[] {
  return [
    people.length > 0
      ? `${listOf(people)} wrote or edited ${tag}.`
      : `The log of ${tag} has no change by a person.`,
    ...agents.map(agentSentence),
    agents.length > 0
      ? `The work of agents was ${listOf(contribution)}.`
      : 'The log has no change by an agent.',
  ];
}

function agentSentence(work: AgentWork): string {
  const { agent, run, models, prompt, on_behalf_of, outcome, wall_s, spend_usd, fields } = work;
  const ofRun = [
    ['outcome', outcome],
    ['time', wall_s?.toFixed(0).concat(' s')],
    ['spend', spend_usd?.toFixed(2).concat(' USD')],
  ];
  const details = [['model', listOf(models)], ['prompt', prompt], ...(isBot(work) && !run ? [] : ofRun)];
  const known = details.filter(([, value]) => value).map((detail) => detail.join(' '));
  const absent = [...details, ['sponsor', on_behalf_of]].flatMap(([name = '', value]) => (value ? [] : name));
  const notes = [
    [...(run ? [`run ${run}`] : []), ...known].join(', '),
    absent.length > 0 && `${listOf(absent)} not recorded`,
  ];
  const what = fields.includes('*') ? 'the whole node' : listOf(fields);
  return `${agent} wrote ${what}${on_behalf_of ? ` on behalf of ${on_behalf_of}` : ''} (${notes.filter(Boolean).join('; ')}).`;
}

function standingOf(standing: Standing | undefined): string[] {
  if (!standing) return ['There is no current build of it, so its levels are not known.'];
  const { evidence, fidelity, bindings } = standing;
  return [
    `${evidence ? `Its evidence level is ${evidence}` : 'It has no evidence level'}, and ${fidelity ? `its fidelity is ${fidelity}` : 'it has no Lean binding'}.`,
    ...bindings.map((binding) => {
      const reviewers = listOf(reviewersOf(binding));
      return `${binding.checked} is at ${binding.fidelity}, ${reviewers ? `reviewed by ${reviewers}` : 'with no review that counts'}.`;
    }),
  ];
}
