import { type Content, html, trustedHtml } from '@m2/html';
import type { Program } from '@m2/lab-programs';
import type { ProgramInfo } from '@m2/lab-protocol';
import { countOf } from '@m2/text';
import { searchNotebook } from '../record/notebook.js';
import { isLean, listPrograms, programRow } from '../record/programs.js';
import { onMain, verifiedResult } from '../record/results.js';
import { listExperiments } from '../scheduling/experiments.js';
import type { Db } from '../store/schema.js';
import { computerLink, entryItem, listOr, prose, scoreOf, table, timeOf } from './parts.js';
import { progressChart, type Step } from './progress.js';
import type { View, Visit } from './view.js';

const EXPERIMENTS = 20;

/** Each program's last drawing. An operator's module draws in the sandbox, which is slow. */
const drawings = new WeakMap<Program, { result: string; svg: Promise<string | undefined> }>();

export async function problemsPage({ core, root }: Visit): Promise<View> {
  const programs = await core.store.run((db) => listPrograms(db, core.programs));
  const row = ({ name, title, unit, direction, best, published, state }: ProgramInfo) => [
    html`<a href="${root}problems/${name}/">${title}</a><br><span class="aside">${name} · ${direction} ${unit}${state === 'closed' && ' · closed'}</span>`,
    scoreOf(best),
    scoreOf(published?.score),
  ];
  return {
    main: html`<h1>${core.name}</h1>
<p>Volunteers' computers search here for better answers to mathematical problems, and check each other's claims. Each problem has one number to improve. <a href="${root}join/">Yours can join.</a></p>
${programs.length > 0 ? table('Problems', ['Problem', '>This lab', '>Published'], programs.map(row)) : html`<p>The lab has no problem yet.</p>`}`,
  };
}

function mainOf(db: Db, program: string) {
  return onMain(db, program)
    .innerJoin('computers', 'computers.key', 'claims.computer')
    .select(['task', 'score', 'decidedAt', 'theorem', 'settledBy', 'unread', 'key', 'name'])
    .execute();
}

type Main = Awaited<ReturnType<typeof mainOf>>;

export async function problemPage(visit: Visit): Promise<View> {
  const { core, root, url, subject: name } = visit;
  const { program, state, best, main, experiments, entries } = await core.store.run(async (db) => ({
    ...(await core.programs.get(db, name)),
    ...(await programRow(db, name)),
    main: await mainOf(db, name),
    experiments: await listExperiments(db, name, EXPERIMENTS),
    entries: await searchNotebook(db, { program: name, limit: 5 }),
  }));
  const { title, unit, published, theorems } = program;
  const steps = main.map(
    ({ decidedAt, score }, at): Step => ({ at: decidedAt ?? 0, score: theorems ? at + 1 : (score ?? 0) }),
  );
  const [first, ...later] = steps;
  const end = state === 'closed' ? (steps.at(-1)?.at ?? 0) : core.now();
  const facts: [string, Content][] = [
    [
      'This lab',
      best === null ? 'No result yet' : `${scoreOf(best)}${theorems ? ` of ${theorems.length}` : ''} ${unit}`,
    ],
    ['Published', published && `${scoreOf(published.score)}${published.optimal ? ', proven optimal' : ''}`],
    ['Better is', `${program.direction} ${unit}`],
    ['State', state],
    ['Tier', ['0: exact and quick', '1: exact and heavy', '2: noisy'][program.tier]],
    ['Talk', html`<a href="${root}chat/${name}/">Chat</a>`],
  ];
  // A proposal is a stranger's text, which a head takes off the page by blocking it.
  const shown = experiments.filter(({ source, state }) => source !== 'proposal' || state !== 'blocked');
  const experimentRows = shown.map(({ id, title, source, state, pinned }) => [
    id,
    title,
    source,
    pinned ? 'pinned' : state,
  ]);
  return {
    title,
    main: html`<header><p class="kicker">${name}</p><h1>${title}</h1></header>
<div>
${prose(visit, program.goal)}
${theorems ? theoremsOf(visit, program, main) : await bestOf(visit, program, main)}
${first && html`<h2>Progress</h2><figure>${progressChart([first, ...later], end, published?.score)}<figcaption>${countOf(steps.length, 'improvement')}. Times are in UTC.</figcaption></figure>`}
<h2>Candidates</h2>
${prose(visit, program.format)}
<p>The branch <code>main</code> holds ${isLean(program) ? 'every verified proof' : 'the best one'}:</p>
<pre tabindex="0"><code>git clone ${url}/git/${name}.git</code></pre>
<h2>Newest experiments</h2>
${table('Experiments', ['>No.', 'Experiment', 'Source', 'State'], experimentRows)}
<h2><a href="${root}notebook/?program=${name}">Notebook</a></h2>
${listOr(
  'Nothing has been tried yet.',
  entries.map((entry) => entryItem(visit, entry)),
)}
</div>
<aside class="margin" aria-label="Facts"><dl>${facts.map(([term, value]) => value && html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl></aside>`,
  };
}

async function bestOf(visit: Visit, program: Program, main: Main): Promise<Content> {
  const best = main.at(-1);
  if (!best) return false;
  const svg = await drawingOf(visit, program, best.task);
  return html`<h2>The best result</h2>
<figure class="drawing">${svg && trustedHtml(svg)}
<figcaption><a href="${visit.root}results/${best.task}">${scoreOf(best.score)} ${program.unit}</a>, found by ${computerLink(visit, best)} on ${timeOf(best.decidedAt ?? 0)}.</figcaption></figure>`;
}

function drawingOf({ core }: Visit, program: Program, result: string): Promise<string | undefined> {
  const known = drawings.get(program);
  if (known?.result === result) return known.svg;
  const svg = core.store
    .run((db) => verifiedResult(db, result))
    .then(({ candidate }) => program.draw(candidate, core.machine))
    .catch(
      (error) => void core.log({ level: 'error', event: 'drawing failed', result, error: String(error) }),
    );
  drawings.set(program, { result, svg });
  return svg;
}

function theoremsOf(visit: Visit, { theorems = [], spec }: Program, main: Main): Content {
  const proofs = new Map(main.map((proof) => [proof.theorem, proof]));
  const items = theorems.map(({ name, statement, open }) => {
    const proof = proofs.get(name);
    const state = proof
      ? html`<a href="${visit.root}results/${proof.task}">${proof.settledBy === 'proof' ? 'Proved' : 'Disproved'}</a> by ${computerLink(visit, proof)}${proof.unread === 1 && ', and not yet read by a person'}`
      : 'Not settled';
    return html`<span class="entry-title${proof && ' result-entry'}">${name}</span>
<p class="aside posted">${open && 'Open problem · '}${state}</p>
<pre class="plain"><code>${statement}</code></pre>`;
  });
  // A statement means nothing without the definitions before it.
  const files = Object.entries(spec.kind === 'lean' ? spec.challenges : {}).map(
    ([name, text]) =>
      html`<details><summary>The whole of ${name}</summary><pre tabindex="0"><code>${text}</code></pre></details>`,
  );
  return html`<h2>Theorems</h2>${listOr('', items)}${files}`;
}
