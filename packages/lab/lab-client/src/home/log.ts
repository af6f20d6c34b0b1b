import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import type { ClaimState, Outcome, TaskKind } from '@m2/lab-protocol';
import { ApiError } from '@m2/methods';
import { tryParseJson } from '@m2/text';
import { joinedLab, openMembership } from './membership.js';
import { filesIn, STORED_VERSION } from './stored.js';

/** A task that ran on this computer, and what is known to have come of it. */
export interface TaskRecord {
  readonly task: string;
  /** The lab's key. */
  readonly lab: string;
  readonly kind: TaskKind;
  readonly program: string;
  readonly startedAt: number;
  readonly seconds?: number | undefined;
  /**
   * `started` is still running, or was cut off. `unsent` is kept until the lab has it. `refused` is what the
   * lab would not take.
   */
  readonly state: 'started' | 'unsent' | 'done' | 'gave-up' | 'refused' | ClaimState;
  readonly score?: number | undefined;
  readonly points?: number | undefined;
  readonly merged?: boolean | undefined;
  readonly detail?: string | undefined;
}

const PATIENCE_MS = 5000;

/** A task's last line stands. Each starts with its own line feed, so one that was cut off spoils no other. */
export function record(home: string, entry: TaskRecord): TaskRecord {
  const folder = join(home, 'log');
  const month = new Date(entry.startedAt).toISOString().slice(0, 7);
  mkdirSync(folder, { recursive: true });
  appendFileSync(
    join(folder, `${month}.jsonl`),
    `\n${JSON.stringify({ version: STORED_VERSION, ...entry })}`,
  );
  return entry;
}

export function withOutcome(
  entry: TaskRecord,
  { state, score, points, merged, reason }: Outcome,
): TaskRecord {
  return { ...entry, state, score: score ?? entry.score, points, merged, detail: reason || undefined };
}

/** The last tasks, oldest first. The lab is asked for the verdicts that are missing, if it can be reached. */
export async function readLog(
  home: string,
  options: { limit?: number | undefined } = {},
): Promise<TaskRecord[]> {
  const { limit = Infinity } = options;
  let entries: TaskRecord[] = [];
  for (const path of filesIn(join(home, 'log'), '.jsonl').reverse()) {
    if (entries.length < limit) entries = entriesIn(path).concat(entries);
  }
  return withVerdicts(home, entries.slice(Math.max(0, entries.length - limit)));
}

function entriesIn(path: string): TaskRecord[] {
  const byTask = new Map<string, TaskRecord>();
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    const { version, ...entry } = (tryParseJson(line) ?? {}) as TaskRecord & { version?: number };
    if (version === undefined) continue;
    if (version > STORED_VERSION)
      throw new M2Error('refused', `${path} was written by a newer lemma`, { remedy: 'Upgrade lemma.' });
    byTask.set(entry.task, entry);
  }
  return [...byTask.values()];
}

async function withVerdicts(home: string, entries: TaskRecord[]): Promise<TaskRecord[]> {
  const lab = joinedLab(home)?.key;
  if (lab === undefined) return entries;
  const { connection } = openMembership(home);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (const [at, entry] of entries.entries()) {
    if (signal.aborted || entry.lab !== lab || !['pending', 'waiting'].includes(entry.state)) continue;
    const outcome = await connection.call('outcome', { task: entry.task }, signal).catch((error) => {
      if (!(error instanceof ApiError || error instanceof M2Error || signal.aborted)) throw error;
    });
    if (outcome && outcome.state !== entry.state) entries[at] = record(home, withOutcome(entry, outcome));
  }
  return entries;
}
