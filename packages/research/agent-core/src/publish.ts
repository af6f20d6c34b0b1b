import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import {
  type Caller,
  type Proposal,
  type ProposedBranch,
  type PullRequest,
  proposeBranch,
} from '@m2/propose';
import { formatRunSummary, type RunSummary, roleOfAgent, runSummaryPath } from '@m2/records';
import { listOf } from '@m2/text';
import { journalOf, type Start, startOf, type Work } from './events.js';
import { type AgentMachine, withLedger } from './machine.js';

export interface Publishing {
  /** Opens a pull request as this person, in place of a local branch. */
  readonly caller?: Caller | undefined;
  /** Further files, by path, that the role's own tools may write. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Proposes the work of a run that met its goal. Each way passes the gate first. */
export async function publishRun(
  machine: AgentMachine,
  root: string,
  id: string,
  publishing: Publishing = {},
): Promise<ProposedBranch | PullRequest> {
  const { start, summary, work } = await withLedger(machine, id, (ledger) => {
    const ended = journalOf(ledger).last('agent.ended')?.data;
    if (!ended?.work || ended.summary.shadow)
      throw new M2Error('refused', `the run ${id} has no work to propose`);
    return {
      start: startOf(ledger),
      summary: ended.summary,
      work: JSON.parse(ledger.read(ended.work)) as Work,
    };
  });
  const more = Object.entries(publishing.files ?? {}).map(([path, text]) => ({ path, text, oldHash: 'any' }));
  const whole = { ...work, files: [...work.files, ...more] };
  return publishing.caller
    ? publishing.caller.propose(proposalOf(summary, whole))
    : putOnBranch(machine, root, start, summary, whole, publishing.signal);
}

export function putOnBranch(
  { lean, configDir }: AgentMachine,
  root: string,
  { base }: Start,
  summary: RunSummary,
  work: Work,
  signal: AbortSignal | undefined,
) {
  return proposeBranch(root, proposalOf(summary, work), {
    base,
    lean,
    configDir,
    cacheDir: lean.cacheDir,
    signal,
  });
}

export function hashOfOld(text: string | undefined): string | undefined {
  return text === undefined ? undefined : hashOf(text.replaceAll('\r\n', '\n'));
}

function proposalOf(summary: RunSummary, { verdict, files }: Work): Proposal {
  const { id, agent, model, prompt, models } = summary;
  const contents = {
    ...Object.fromEntries(files.map(({ path, text }) => [path, text])),
    [runSummaryPath(id)]: formatRunSummary(summary),
  };
  const doubts = summary.sanity.flatMap(({ tag, results }) =>
    Object.entries(results).flatMap(([check, result]) => (result === 'fail' ? `${check} of ${tag}` : [])),
  );
  const message = [
    `${agent} made this for ${summary.on_behalf_of}, ${models.length > 0 ? `with ${listOf(models)}, for $${summary.spend_usd}` : 'with no model'}. No person has read it.`,
    doubts.length > 0 && `Read with care, since these checks failed: ${listOf(doubts)}.`,
    summary.incidents.length > 0 &&
      `The summary lists incidents, which a planted instruction may have caused.`,
    [`Agent-Run: ${id}`, verdict.autoMerge && `Auto-Merge: ${verdict.autoMerge}`].filter(Boolean).join('\n'),
  ];
  return {
    branch: `agent/${roleOfAgent(agent)}/${id}`,
    title: verdict.title.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 200),
    message: message.filter(Boolean).join('\n\n'),
    author: { agent, run: id, prompt, model: model && models.includes(model) ? model : undefined },
    scope: Object.keys(contents),
    credits: verdict.credits,
    change(root) {
      // A pull request starts from the newest commit, and whole files must not undo what came meanwhile.
      const textAt = (path: string) =>
        existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
      const moved = files.find(
        ({ path, oldHash }) => oldHash !== 'any' && hashOfOld(textAt(path)) !== oldHash,
      );
      if (moved)
        throw new M2Error('refused', `${moved.path} has changed since the run began`, {
          remedy: 'Rebase its branch, or run it again.',
        });
      return contents;
    },
  };
}
