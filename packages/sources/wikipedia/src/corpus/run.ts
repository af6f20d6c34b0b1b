import { M2Error } from '@m2/diagnostics';
import { EXTRACTOR } from '../extract/census.js';
import { writeHeaded } from './headed.js';
import { exists } from './paths.js';
import { markdownTable } from './text-files.js';

export interface WorkOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total?: number) => void) | undefined;
}

export interface RunOptions extends WorkOptions {
  /** The version of m2, for the run record. */
  readonly version?: string | undefined;
}

export interface Failure {
  /** A page id or a title. */
  readonly page: number | string;
  readonly message: string;
}

export interface RunReport {
  /** How many articles were to be read. */
  readonly articles: number;
  /** How many of them gave files. */
  readonly pages: number;
  readonly stopped: number;
  readonly failures: readonly Failure[];
  readonly requests: number;
  /** The path of the run record. */
  readonly record: string;
}

/** Counts what a run does. One bad page is a failure in the record, and does not stop the others. */
export interface Tally {
  articles: number;
  pages: number;
  stopped: number;
  dump?: string | undefined;
  readonly failures: Failure[];
}

/** A service that is away is no fault of one page, so that error passes. */
export async function attempt(
  failures: Failure[],
  page: Failure['page'],
  work: () => unknown,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof M2Error) || error.code === 'unavailable') throw error;
    failures.push({ page, message: error.message });
  }
}

/** Writes the run record even if the work breaks off, once it has begun. */
export async function recordedRun(
  root: string,
  { command, version, requests }: RunOptions & { readonly command: string; requests?(): number },
  work: (tally: Tally) => Promise<void>,
): Promise<RunReport> {
  const tally: Tally = { articles: 0, pages: 0, stopped: 0, failures: [] };
  const start = new Date();
  const save = (finished: boolean): RunReport => {
    const [end, sent] = [new Date(), requests?.() ?? 0];
    const { dump, failures, ...counts } = tally;
    const stem = `reports/runs/${start.toISOString().replace(/[-:]|\.\d+/g, '')}-${command}`;
    let record = `${stem}.md`;
    for (let count = 2; exists(root, record); count++) record = `${stem}-${count}.md`;
    const header = {
      ...{
        command: `m2 wp ${command}`,
        m2: version,
        extractor: EXTRACTOR,
        dump,
        start,
        end,
        finished,
        ...counts,
      },
      failures: failures.length,
      requests: sent,
      // Over at least a minute, so that a short run does not look like a flood.
      requests_a_minute: Math.round(sent / Math.max(1, (end.getTime() - start.getTime()) / 60_000)),
    };
    const table = markdownTable(
      ['Page', 'Failure'],
      failures.map(({ page, message }) => [page, message]),
    );
    writeHeaded(
      root,
      record,
      header,
      `# m2 wp ${command}\n\n${failures.length > 0 ? table : 'No page failed.'}`,
    );
    return { ...counts, failures, requests: sent, record };
  };
  try {
    await work(tally);
  } catch (error) {
    if (tally.articles > 0) save(false);
    throw error;
  }
  return save(true);
}
