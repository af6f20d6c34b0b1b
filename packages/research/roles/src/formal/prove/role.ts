import { isDeepStrictEqual } from 'node:util';
import { type Change, defineTool, type Role, type Run, type Tool, type Verdict } from '@m2/agent-core';
import { vouchedBuild } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { gapsIn } from '@m2/goals';
import { mainSectionHash } from '@m2/node';
import { openDesk } from '@m2/review';
import { leanBindings } from '@m2/status';
import { listOf, quote } from '@m2/text';
import { leanCheckTool } from '../lean/check-tool.js';
import { harmDone, whyStillOpen, whyUnsound } from '../lean/pins.js';
import { openWorkshop, type Workshop, whyAbsent } from '../lean/workshop.js';
import { fillGaps } from './gaps.js';
import { type Obligation, pinObligation } from './obligation.js';
import { PROMPT } from './prompt.js';

/** For each goal: 20 s of the usual hour of Lean. */
const SEARCH_SHARE = 1 / 180;
const MOST_SEARCH_SECONDS = 300;
const LONGEST_FILE = 30_000;
const NO_DISPROOF =
  'Your disproof did not refute the target. To see its errors, give lean_check a source that states the negation.';

export const prove: Role = {
  name: 'prove',
  version: '0.1.0',
  summary: "Prove a node's Lean statement: by the memory and the prover, and then by a model's sketch",
  target: 'NODE',
  prompt: PROMPT,
  tools: 'read_file write_file edit_file lean_check prove_gaps premises search_formal get get_formal'.split(
    ' ',
  ),
  ladder: [1, 2, 3],
  worksWithoutModel: true,
  maxOutputTokens: 16_000,
  async start(run) {
    const workshop = openWorkshop(run);
    const obligation = await pinObligation(run, workshop);
    const { node, theorems, formal, bound, gaps } = obligation;
    let unaided: readonly Change[] = [];
    return {
      brief: [
        `Prove ${listOf(theorems)}, for the node ${node.tag}. The node's bindings are in place already.`,
        ...[...gaps].map(([path, names]) => `In ${path}, there is a sorry in ${listOf(names)}.`),
        `This job ${run.job.constraints.native_decide ? 'allows' : 'does not allow'} native_decide.`,
      ].join('\n'),
      nodes: [node.tag],
      material: Object.fromEntries(
        [...gaps.keys()].map((path) => [
          `The start of ${path}`,
          workshop.textOf(path).slice(0, LONGEST_FILE),
        ]),
      ),
      tools: [leanCheckTool(workshop), gapsTool(run, workshop, obligation)],
      async attempt() {
        if (bound) await run.write(node.path, bound);
        const [stated, reports] = [await run.changes(), [] as string[]];
        const seconds = Math.min(MOST_SEARCH_SECONDS, run.job.budget.lean_session_s * SEARCH_SHARE);
        for (const [path, names] of gaps)
          reports.push(await fillGaps(run, workshop, obligation, path, { theorems: names, seconds }));
        unaided = await run.changes();
        // With no model to go on, a theorem that was only stated is no work.
        if (!run.model && isSame(unaided, stated)) for (const { path } of stated) await run.write(path, null);
        return reports.join('\n');
      },
      // Any further binding would pass a proof of something else for the node's.
      forbids: ({ before, after }) =>
        before && !isDeepStrictEqual(after?.fields.formal, formal)
          ? `the bindings of ${node.tag} stay as they are`
          : undefined,
      goal: (changes) => judge(run, workshop, obligation, changes, isSame(changes, unaided)),
    };
  },
};

function isSame(some: readonly Change[], others: readonly Change[]): boolean {
  const textsOf = (changes: readonly Change[]) => changes.map(({ path, text }) => [path, text]);
  return isDeepStrictEqual(textsOf(some), textsOf(others));
}

function gapsTool(run: Run, workshop: Workshop, obligation: Obligation): Tool {
  return defineTool<{ path: string; seconds?: number; disproof?: string }>({
    name: 'prove_gaps',
    description:
      'Runs the memory and the prover on each sorry of your theorems and lemmas in a file, and saves the proofs that it finds. For each other sorry it shows the goal, and any counterexample. If the theorem itself is refuted, the run ends.',
    parameters: {
      path: { type: 'string', required: true, description: 'From the root of the tree.' },
      seconds: {
        type: 'integer',
        minimum: 1,
        maximum: 120,
        description: 'Of search for each goal. By default 10.',
      },
      disproof: {
        type: 'string',
        maxLength: 20_000,
        description:
          'Tactics that prove ¬ (∀ variables, statement), for a theorem whose whole proof is sorry.',
      },
    },
    async run({ path, seconds, disproof }) {
      const [change, ours] = [
        (await run.changes()).find((each) => each.path === path),
        obligation.gaps.get(path),
      ];
      if (!path.endsWith('.lean') || !(change || ours))
        throw new M2Error('invalid', `${quote(path)} is no Lean file that you were given or have written`);
      const text = workshop.textOf(path);
      const others = gapsIn(change ? (change.old ?? '') : text).map(({ name }) => name);
      const theorems = gapsIn(text).flatMap(({ name }) =>
        ours?.includes(name) || !others.includes(name) ? name : [],
      );
      if (theorems.length === 0) return `${path} has no sorry of yours.`;
      const hints = disproof === undefined ? undefined : { disproofs: [{ script: disproof }] };
      const report = await fillGaps(run, workshop, obligation, path, { theorems, seconds, hints });
      // One that refutes the target has ended the run by now.
      return hints ? `${report}\n${NO_DISPROOF}` : report;
    },
  });
}

async function judge(
  run: Run,
  { inspect }: Workshop,
  obligation: Obligation,
  changes: readonly Change[],
  isUnaided: boolean,
): Promise<Verdict> {
  const { node, theorems, formal, gaps, pinned } = obligation;
  const now = await inspect(pinned.declarations.keys());
  const added = changes.flatMap(({ before, after }) => (!before && after) || []);
  const lemmas = added
    .flatMap(leanBindings)
    .flatMap(({ decl, adapter }) => [decl, ...(adapter ? [adapter] : [])]);
  const whyUnproved = (name: string) => {
    const found = now.found(name);
    if (!found) return `${whyAbsent(now, name)}.`;
    if (found.extraction.kind !== 'theorem') return `${name} is no theorem.`;
    return whyUnsound(name, found, run.job.constraints.native_decide);
  };
  const reason =
    harmDone(run, changes, pinned, now) ??
    [...theorems, ...lemmas].map(whyUnproved).find(Boolean) ??
    changes.map(whyStillOpen).find(Boolean);
  if (reason) return { holds: false, reason };
  if (!isDeepStrictEqual((await run.tree()).nodes.get(node.tag)?.fields.formal, formal))
    return {
      holds: false,
      reason: `Bind ${node.tag} to ${listOf(theorems)} again, after its other bindings.`,
    };

  for (const each of added)
    if (leanBindings(each).length > 0) run.noteSanity(each.tag, 'prove_or_disprove', 'pass');
  // A Lean file can run programs on whoever builds it, so a person reads what a model wrote.
  const isRoutine =
    isUnaided && changes.every(({ path }) => gaps.has(path)) && (await isReviewed(run, obligation));
  return {
    holds: true,
    title: `Prove ${node.tag} in Lean`,
    credits: [{ tag: node.tag, field: 'lean.proof' }],
    autoMerge: isRoutine ? 'the prover proved a statement that a person has reviewed' : undefined,
  };
}

/** By the last build, and only if that saw the same statements. */
async function isReviewed(run: Run, { node, theorems, pinned }: Obligation): Promise<boolean> {
  const build = await vouchedBuild(run.origin, { cacheDir: run.machine.lean.cacheDir });
  if (!build) return false;
  const status = (await openDesk(run.origin, build)).statuses.get(node.tag);
  return (
    (status?.statement_hash ?? status?.main_section_hash) === mainSectionHash(node) &&
    theorems.every((name) =>
      status?.bindings.some(
        ({ checked, fidelity, closure_hash }) =>
          checked === name &&
          fidelity >= 'F2' &&
          closure_hash === pinned.found(name)?.extraction.closure_hash,
      ),
    )
  );
}
