import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { API, openReads } from '@m2/api';
import { M2Error } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { hashOf } from '@m2/hash';
import { inputChecker } from '@m2/methods';
import type { RunSummary, SanityCheck } from '@m2/records';
import { quote } from '@m2/text';
import { loadTree } from '@m2/tree';
import { withCheckout } from './checkout.js';
import { Ending, type Start } from './events.js';
import type { AgentMachine } from './machine.js';
import type { Asker } from './models/asker.js';
import type { Run, Task } from './role.js';
import { type Hand, whyNotPermitted } from './work/permit.js';
import { type WorkTree, whyOutside } from './work/work-tree.js';

export interface Setting {
  readonly id: string;
  readonly start: Start & { readonly at: string };
  readonly machine: AgentMachine;
  readonly origin: string;
  readonly workTree: WorkTree;
  readonly asker: Asker;
  readonly isOnline: boolean;
  readonly signal: AbortSignal;
}

export type Sitting = ReturnType<typeof openSitting>;

const SIDE_CALL_TOKENS = 4000;

/** One process's time on a run: the `Run` that its role gets, and what that gathers for the summary. */
export function openSitting({ id, start, machine, origin, workTree, asker, isOnline, signal }: Setting) {
  const { agent, writers, judge } = start;
  const job = withCheckout(machine, id, start.job);
  const { root, scratch } = workTree;
  const notes = {
    task: undefined as Task | undefined,
    turns: 0,
    seconds: { lean: 0, cpu: 0 },
    writer: undefined as string | undefined,
    models: new Set<string>(),
    sanity: new Map<string, Partial<Record<SanityCheck, string>>>(),
    novelty: new Map<string, RunSummary['novelty'][number]>(),
    incidents: new Set<string>(),
  };
  const checkInput = inputChecker();
  let reads: ReturnType<typeof openReads> | undefined;

  const ask: Asker = async (models, question) => {
    const reply = await asker(models, question);
    notes.models.add(reply.model.id);
    return reply;
  };
  const writeAs = (hand: Hand) => async (path: string, text: string | null) => {
    const outside = whyOutside(root, path);
    const change = outside ? undefined : await workTree.changeTo(path, text ?? undefined);
    const isUndoing = text === null || text === change?.old;
    const fault =
      outside ??
      (change && !isUndoing ? whyNotPermitted(root, job.role, notes.task, change, hand) : undefined);
    if (fault) {
      // A slip in a node's form is everyday. Reaching for another file or field is what a planted instruction causes.
      if (!path.startsWith('nodes/') || /^no role|may not/.test(fault))
        notes.incidents.add(`a write to ${quote(path)} was refused: ${fault}`);
      throw new M2Error('refused', `${quote(path)} cannot be written: ${fault}`);
    }
    const content = text ?? change?.old;
    if (content === undefined) rmSync(join(root, path), { force: true });
    else writeFileAtomic(join(root, path), content);
  };

  const project = [join(root, 'lean'), root].find((folder) =>
    ['toml', 'lean'].some((end) => existsSync(join(folder, `lakefile.${end}`))),
  );
  const run: Run = {
    ...{ id, job, agent, root, origin, scratch, isOnline, signal, judge },
    machine: { ...machine, lean: { ...machine.lean, project, signal } },
    today: start.at.slice(0, 10),
    model: writers[0],
    tree: () => loadTree(root, { signal }),
    write: writeAs('tool'),
    changes: workTree.changes,
    async read(name, input) {
      const method = API.methods.find((each) => each.name === name);
      if (!method) throw new M2Error('invalid', `the API has no method ${quote(name)}`);
      reads ??= openReads(origin, {
        cacheDir: machine.lean.cacheDir,
        lean: project === undefined ? undefined : machine.lean,
      });
      const { result, nodes } = await (await reads).call(name, checkInput(method, input));
      return { result, nodes };
    },
    async ask(whom, prompt) {
      const models = whom === 'model' ? writers : judge ? [judge] : [];
      const key = `${whom}-${hashOf(JSON.stringify(prompt)).slice(-24)}`;
      return models.length > 0
        ? (await ask(models, { key, prompt, maxOutputTokens: SIDE_CALL_TOKENS })).text
        : undefined;
    },
    async timed(budget, work) {
      const left =
        (budget === 'lean' ? job.budget.lean_session_s : job.budget.compute_cpu_s) - notes.seconds[budget];
      if (left < 1)
        throw new Ending(
          'exhausted',
          `the budget of ${budget === 'lean' ? "Lean's time" : 'computing time'} is used up`,
        );
      const began = performance.now();
      try {
        return await work(Math.floor(left));
      } finally {
        notes.seconds[budget] += (performance.now() - began) / 1000;
      }
    },
    noteSanity: (tag, check, result) =>
      void notes.sanity.set(tag, { ...notes.sanity.get(tag), [check]: result }),
    noteNovelty: (result) => void notes.novelty.set(result.tag, result),
    noteIncident: (what) => void notes.incidents.add(what),
    fail(reason) {
      throw new Ending('failure', reason);
    },
  };
  return {
    run,
    notes,
    writers,
    ask,
    writeForModel: writeAs('model'),
    async close() {
      await notes.task?.close?.();
      (await reads?.catch(() => undefined))?.close();
    },
  };
}
