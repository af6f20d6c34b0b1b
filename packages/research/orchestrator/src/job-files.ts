import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { type Job, jobOf, readJobFile } from '@m2/agent-core';
import { M2Error, systemCode } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { openJobsOf } from './admit.js';
import { type Books, type Db, keyOf, subjectOf } from './books.js';

export interface EndedJob {
  readonly version: 1;
  readonly job: Job;
  readonly outcome: string;
  readonly reason: string;
  /** The id of the job that did its work, if that is another. */
  readonly merged_into: string | undefined;
  readonly spend_usd: number;
  readonly runs: readonly string[];
  readonly branch: string | undefined;
}

interface JobFile {
  readonly key: string;
  readonly path: string;
  readonly stamp: number | undefined;
  readonly job: Job;
}

const stampOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/**
 * Enters the files of a folder in the books, withdraws the jobs whose files are gone, and moves those that have
 * ended to `done/`. A file goes only once its end is on disk, so any process may be killed at any point.
 */
export async function syncJobFiles(
  books: Books,
  folder: string,
  now: number,
): Promise<{ ended: EndedJob[]; problems: string[] }> {
  const { tree } = books;
  const { files, problems } = readFolder(folder, tree);
  const here = `${hostname()} `;
  const ends = await books.transact(async (db) => {
    const open = new Map((await openJobsOf(db, tree)).map((row) => [row.subject, row]));
    const found: [JobFile, EndedJob][] = [];
    for (const [order, file] of files.entries()) {
      const { key, job } = file;
      const known = await db
        .selectFrom('submissions')
        .select('job')
        .where('key', '=', key)
        .executeTakeFirst();
      if (known) {
        const end = await endOf(db, known.job, job);
        if (end) found.push([file, end]);
        continue;
      }
      const [subject, path] = [subjectOf(job), here + file.path];
      const twin = open.get(subject);
      const row = {
        key: twin?.key ?? randomUUID(),
        tree,
        subject,
        origin: 'file' as const,
        queued: twin?.queued ?? now + order / 1000,
        outcome: null,
        reason: '',
        job: JSON.stringify(job),
      };
      if (twin) {
        const others = await db
          .selectFrom('submissions')
          .select('key')
          .where('job', '=', twin.key)
          .where('path', '!=', path)
          .execute();
        // An edit of its only file replaces a job, as a file replaces one from the frontier.
        if (others.length > 0) row.job = JSON.stringify(merged(JSON.parse(twin.job), job));
        await db.updateTable('jobs').set(row).where('key', '=', twin.key).execute();
      } else await db.insertInto('jobs').values(row).execute();
      open.set(subject, row);
      await db.insertInto('submissions').values({ key, tree, job: row.key, path }).execute();
    }
    for (const { key, origin, subject } of open.values()) {
      if (origin !== 'file') continue;
      const submissions = await db.selectFrom('submissions').select('path').where('job', '=', key).execute();
      const isWanted = submissions.some(({ path }) => {
        if (!path.startsWith(here)) return true;
        const stamp = stampOf(path.slice(here.length));
        const file = files.find((each) => here + each.path === path && each.stamp === stamp);
        return file ? subjectOf(file.job) === subject : stamp !== undefined;
      });
      if (isWanted) continue;
      await db.updateTable('jobs').set({ outcome: 'withdrawn' }).where('key', '=', key).execute();
      // So that a file which is moved back is a job again.
      await db.deleteFrom('submissions').where('job', '=', key).execute();
    }
    return found;
  });
  for (const [{ path, stamp }, end] of ends) {
    writeFileAtomic(join(folder, 'done', `${end.job.job}.json`), `${JSON.stringify(end, null, 2)}\n`);
    if (stampOf(path) === stamp) rmSync(path, { force: true });
  }
  return { ended: ends.map(([, end]) => end), problems };
}

/** Nobody raises what another pays. */
function merged(first: Job, second: Job): Job {
  const isRaised = first.on_behalf_of === second.on_behalf_of && second.budget.usd > first.budget.usd;
  return {
    ...first,
    priority: Math.max(first.priority, second.priority),
    budget: isRaised ? second.budget : first.budget,
  };
}

async function endOf(db: Db, key: string, job: Job): Promise<EndedJob | undefined> {
  const row = await db.selectFrom('jobs').selectAll().where('key', '=', key).executeTakeFirstOrThrow();
  if (row.outcome === null) return undefined;
  const attempts = await db
    .selectFrom('attempts')
    .select(['run', 'micro', 'branch'])
    .where('job', '=', key)
    .where('shadows', 'is', null)
    .orderBy('started')
    .execute();
  const { job: id }: Job = JSON.parse(row.job);
  return {
    ...{ version: 1, job, outcome: row.outcome, reason: row.reason },
    merged_into: id === job.job ? undefined : id,
    spend_usd: attempts.reduce((sum, { micro }) => sum + micro, 0) / 1e6,
    runs: attempts.flatMap(({ run }) => run ?? []),
    branch: attempts.at(-1)?.branch ?? undefined,
  };
}

function readFolder(folder: string, tree: string): { files: JobFile[]; problems: string[] } {
  const result = { files: [] as JobFile[], problems: [] as string[] };
  for (const name of namesIn(folder).filter((each) => /^[^.].*\.ya?ml$/i.test(each))) {
    const path = join(folder, name);
    const stamp = stampOf(path);
    try {
      const job = jobOf(readJobFile(path));
      // With its time, so that a job which is handed in again is a new one, and one that was read twice is not.
      result.files.push({ key: keyOf(tree, name, stamp, job), path, stamp, job });
    } catch (error) {
      // Another process has just moved it to done/.
      if (stampOf(path) === undefined) continue;
      if (!(error instanceof M2Error)) throw error;
      const place = error.message.startsWith(path) ? '' : `${path}: `;
      result.problems.push(`${place}${error.message}. ${error.remedy ?? ''}`.trim());
    }
  }
  return result;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return [];
    throw error;
  }
}
