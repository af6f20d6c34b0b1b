import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentMachine } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { askGit } from '@m2/git';
import { hashOf } from '@m2/hash';
import { type RunSummary, readRunSummaries, roleOfAgent } from '@m2/records';
import { COLUMNS, openStore, type Rows, type Store } from '@m2/sql';
import type { Kysely } from 'kysely';
import { microOf, SETTINGS_PATH } from './settings.js';

export interface Machine extends AgentMachine {
  /** PostgreSQL, for the queue and the budgets. Without it they are SQLite files in `home`. */
  readonly databaseUrl?: string | undefined;
}

const { text, real, whole, optional } = COLUMNS;

const TABLES = {
  jobs: {
    key: text(),
    tree: text(),
    /** A hash of its role, target and goal. */
    subject: text(),
    origin: text<'file' | 'frontier'>(),
    queued: real,
    /** Null until it ends. */
    outcome: optional(text()),
    reason: text(),
    job: text(),
  },
  /** Each version of a job's file. `path` starts with the name of its machine. */
  submissions: { key: text(), tree: text(), job: text(), path: text() },
  /** One for each run, with its money. `micro` is its reservation until it has ended, and then its spend. */
  attempts: {
    key: text(),
    tree: text(),
    /** Empty for a run that someone made by hand. */
    job: text(),
    subject: text(),
    role: text(),
    payer: text(),
    rung: whole,
    /** A shadow run is `due` until it has its money. */
    state: text<'due' | 'open' | 'ended'>(),
    /** For a shadow run, the id of the run that it repeats. */
    shadows: optional(text()),
    reserved: real,
    /** 1 if a monthly cap left it less than its job had. */
    cut: whole,
    micro: real,
    started: real,
    ended: optional(real),
    run: optional(text()),
    outcome: text(),
    branch: optional(text()),
    reason: text(),
    summary: optional(text()),
  },
};

const LAYOUT = {
  format: {
    name: 'orchestrator',
    version: 1,
    remedy: 'Move it away. Past spend is counted again from the summaries of runs.',
  },
  tables: TABLES,
  indexes: [
    'index jobs_open on jobs (tree, outcome)',
    'index submissions_job on submissions (job)',
    'index attempts_job on attempts (job)',
    'index attempts_state on attempts (tree, state, ended)',
  ],
};

export type Attempt = Rows<typeof TABLES>['attempts'];
export interface Books extends Pick<Store<Kysely<Rows<typeof TABLES>>>, 'read' | 'transact' | 'close'> {
  readonly tree: string;
}
export type Db = Parameters<Parameters<Books['transact']>[0]>[0];

/** The rung of a run that may call no model. */
export const NO_MODEL = -1;

export const keyOf = (...parts: unknown[]) => hashOf(JSON.stringify(parts)).slice(-32);

export function subjectOf({
  role,
  target,
  goal,
}: {
  role: string;
  target?: string | undefined;
  goal?: string | undefined;
}): string {
  return keyOf(role, target, goal ?? '');
}

/** The jobs and the money of one tree. */
export async function openBooks(
  { home, databaseUrl: url }: Machine,
  root: string,
  name: string | undefined,
): Promise<Books> {
  const tree = keyOf(name ?? (url ? await lineageOf(root) : realpathSync(root)));
  if (!url) mkdirSync(home, { recursive: true });
  const place = url
    ? { url, schema: 'm2_orchestrator', remedy: 'Check M2_DATABASE_URL, or unset it to use SQLite.' }
    : { path: join(home, 'orchestrator.sqlite') };
  const { read, transact, close } = await openStore(LAYOUT, place, {
    create: async () => {},
    mayExist: true,
    durable: true,
  });
  return { tree, read, transact, close };
}

/** What all clones of a tree have in common. */
async function lineageOf(root: string): Promise<string> {
  const [isShallow, prefix] = (
    await askGit(root, ['rev-parse', '--is-shallow-repository', '--show-prefix'])
  ).split('\n');
  if (isShallow === 'true')
    throw new M2Error('invalid', 'a shallow clone cannot tell which queue is its own', {
      remedy: `Give "name" in ${SETTINGS_PATH}, or fetch the whole history.`,
    });
  return `${await askGit(root, ['rev-list', '--first-parent', '--max-parents=0', 'HEAD'])} ${prefix ?? ''}`;
}

/** The summaries in the tree, and in a store of another name. */
export function summariesOf(root: string, store: string | undefined): RunSummary[] {
  const { runs } = readRunSummaries(root);
  return [...new Map([...(store ? readRunSummaries(store, ['runs']).runs : []), ...runs]).values()];
}

/** Counts the runs that the books do not know: those made by hand, or before the books were. */
export async function enterSummaries(
  { tree, transact }: Books,
  summaries: readonly RunSummary[],
): Promise<void> {
  await transact(async (db) => {
    const known = new Set(
      (await db.selectFrom('attempts').select('run').where('tree', '=', tree).execute()).map(
        ({ run }) => run,
      ),
    );
    for (const summary of summaries) {
      const { id, outcome = '', on_behalf_of: payer = '', rung = 0, models } = summary;
      const [role, started] = [roleOfAgent(summary.agent), Date.parse(summary.started ?? '')];
      if (known.has(id) || !role || Number.isNaN(started)) continue;
      const micro = microOf(summary.spend_usd);
      const attempt: Attempt = {
        ...{ key: keyOf(tree, id), tree, job: '', subject: subjectOf({ ...summary, role }), role, payer },
        rung: models.length > 0 && rung === (rung | 0) ? rung : NO_MODEL,
        ...{ state: 'ended', shadows: summary.shadow ? '' : null, reserved: micro, cut: 0, micro },
        ...{ started, ended: started + 1000 * (summary.wall_s ?? 0) },
        ...{ run: id, outcome, branch: null, reason: '', summary: null },
      };
      await db.insertInto('attempts').values(attempt).execute();
    }
  });
}
