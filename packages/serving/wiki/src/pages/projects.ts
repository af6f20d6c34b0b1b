import { type Content, html, joinHtml } from '@m2/html';
import type { LooseNode } from '@m2/node';
import { type Project, type RunSummary, readRunSummaries, roleOfAgent } from '@m2/records';
import { compareEvidence, type Evidence } from '@m2/status';
import { compareBytes } from '@m2/text';
import { membersOf } from '../members.js';
import { outsideReference } from '../outside.js';
import { blueprint } from '../parts/closure.js';
import { row } from '../parts/lists.js';
import { margin } from '../parts/margin.js';
import { entryRow } from '../parts/rows.js';
import { section } from '../parts/text.js';
import { PATHS, projectJsonPath, projectPath } from '../paths.js';
import { excerptOf } from '../steps.js';
import { pageRoute, type Route, type View } from '../view.js';
import type { Wiki } from '../wiki.js';
import { countInWords } from '../words.js';

const VERSION = 1;
/** The JSON copy has them all. */
const MOST_ROWS = 200;

export function projectRoutes(wiki: Wiki): Route[] {
  const { projects, options, root } = wiki;
  if (projects.length === 0) return [];
  let known: RunSummary[] | undefined;
  // A run that was not merged is shown only on request, since no person has let it into the tree.
  const runs = () => {
    known ??= [
      ...new Map([
        ...(options.store ? readRunSummaries(options.store, ['runs']).runs : []),
        ...readRunSummaries(root, ['runs']).runs,
      ]).values(),
    ];
    return known;
  };
  return [
    pageRoute(wiki, PATHS.projects, (view) => ({
      title: 'Projects',
      description: 'The goals that people and agents work towards in this tree.',
      main: html`<article><h1>Projects</h1>
<ul class="entries">${projects.map(({ id, name, members }) => html`\n<li>${row(html`<a href="${view.root}${projectPath(id)}">${view.phrase(name)}</a>`, countInWords(members.length, 'member'))}</li>`)}</ul></article>`,
    })),
    ...projects.flatMap((project): Route[] => [
      [projectJsonPath(project.id), () => `${JSON.stringify(factsOf(wiki, project, runs()))}\n`],
      pageRoute(wiki, projectPath(project.id), (view) => ({
        title: project.name,
        description: project.goal,
        main: projectPage(view, factsOf(wiki, project, runs())),
      })),
    ]),
  ];
}

function factsOf(wiki: Wiki, { path: _, topicAt: __, ...project }: Project, all: readonly RunSummary[]) {
  const runs = all
    .filter(({ on_behalf_of, shadow }) => on_behalf_of === `project:${project.id}` && !shadow)
    .map(({ id, agent, started = '', target, outcome, models, spend_usd = 0 }) => ({
      id,
      role: roleOfAgent(agent),
      started,
      target,
      outcome,
      models,
      spend_usd,
    }))
    .sort((a, b) => compareBytes(b.started, a.started) || compareBytes(b.id, a.id));
  const micro = new Map<string, number>();
  for (const { started, spend_usd } of runs)
    micro.set(started.slice(0, 7), (micro.get(started.slice(0, 7)) ?? 0) + Math.round(spend_usd * 1e6));
  const entries = entriesUnder(wiki, project.topic).map(({ tag }) => tag);
  const steps = excerptOf(wiki.steps, entries, wiki.steps.size).steps.map(({ tag }) => tag);
  const inTopic = new Set(entries);
  const tasks = steps.flatMap((tag) => {
    const task = taskAt(wiki, tag, inTopic.has(tag) && wiki.options.build ? project.level : undefined);
    return task ? { tag, task } : [];
  });
  const spend = Array.from(micro, ([month, sum]) => ({ month, spend_usd: sum / 1e6 }));
  return { version: VERSION, ...project, page: projectPath(project.id), entries, tasks, spend, runs };
}

/** Of the topic, and of those within it. */
function entriesUnder(wiki: Wiki, topic: string): LooseNode[] {
  const [topics, entries] = [new Set([topic]), new Set<LooseNode>()];
  for (const each of topics) {
    for (const node of wiki.nodes.has(each) ? membersOf(wiki, each) : []) {
      if (node.kind === 'topic') topics.add(node.tag);
      else if (node.kind !== 'concept') entries.add(node);
    }
  }
  return [...entries];
}

function taskAt(
  { nodes, statuses, steps }: Wiki,
  tag: string,
  level: string | undefined,
): string | undefined {
  const [node, status] = [nodes.get(tag), statuses.get(tag)];
  if (!node || !status?.evidence || status.evidence === 'E⊥') return undefined;
  if (node.kind === 'conjecture' || node.kind === 'problem')
    return status.evidence === 'E0' ? 'open' : undefined;
  if (node.kind !== 'statement' || node.fields.role === 'axiom') return undefined;
  if (!steps.get(tag)?.proof && status.proof_state !== 'checked') return 'no proof';
  return level && compareEvidence(status.evidence, level as Evidence) < 0 ? `below ${level}` : undefined;
}

function projectPage(view: View, facts: ReturnType<typeof factsOf>): Content {
  const { id, name, goal, topic, level, budget, roles, members, publications, entries, tasks, spend, runs } =
    facts;
  const taskList = tasks
    .slice(0, MOST_ROWS)
    .map(
      ({ tag, task }) => html`\n<li>${entryRow(view, tag, html`<span class="aside">, ${task}</span>`)}</li>`,
    );
  const works = publications.map(({ title, year, ...ids }) => {
    const [address] = Object.entries(ids).flatMap(
      ([key, value]) => (value && outsideReference(key, value).address) || [],
    );
    return html`\n<li>${row(address ? html`<a href="${address}">${view.phrase(title)}</a>` : view.phrase(title), year)}</li>`;
  });
  const log = runs
    .slice(0, MOST_ROWS)
    .map(({ started, role, target = '', outcome, spend_usd }) => [
      [role, ': ', view.href(target) ? view.link(target) : target],
      started.slice(0, 10),
      outcome,
      spend_usd.toFixed(2),
    ]);
  const more = (count: number) =>
    count > MOST_ROWS &&
    html`<p class="aside">The first ${MOST_ROWS} of ${count}. The JSON copy has them all.</p>`;
  return html`<article>
<p class="kicker"><a href="${view.root}${PATHS.projects}">Projects</a></p>
<h1>${view.phrase(name)}</h1>
<p>${view.phrase(goal)}</p>
${section('Tasks', 'tasks', tasks.length > 0 ? [html`<ul class="entries">${taskList}</ul>`, more(tasks.length)] : html`<p>Nothing in its blueprint is open.</p>`)}
${blueprint(view, entries)}
${works.length > 0 && section('Publications', 'publications', html`<ul class="entries">${works}</ul>`)}
${
  runs.length > 0 &&
  section(
    'Spend',
    'spend',
    table(
      ['Month', 'US dollars'],
      spend.map(({ month, spend_usd }) => [month, spend_usd.toFixed(2)]),
    ),
  )
}
${runs.length > 0 && section('Runs of agents', 'runs', [table(['Work', 'Day', 'Outcome', 'US dollars'], log), more(runs.length)])}
</article>${margin('About this project', [
    ['Topic', view.link(topic)],
    ['Level to reach', level],
    [
      'Members',
      joinHtml(
        members.map((member) => html`${member.id}${member.role === 'owner' && ' (owner)'}`),
        html`<br>`,
      ),
    ],
    ['Agents', roles.join(', ')],
    ['Budget', budget > 0 && `${budget} US dollars a month`],
    ['Copies', html`<a href="${view.root}${projectJsonPath(id)}">JSON</a>`],
  ])}`;
}

function table(heads: readonly string[], rows: readonly (readonly Content[])[]): Content {
  const lines = rows.map(
    ([first, ...cells]) =>
      html`\n<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<div class="scroll" tabindex="0"><table class="tally"><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
