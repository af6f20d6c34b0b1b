import { posix } from 'node:path';
import type { Finding } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { normalizeText } from '@m2/text';

/** What a tree keeps of one run of an agent role. A list that the run had nothing for is empty. */
export interface RunSummary {
  readonly id: string;
  /** `m2-agent/ROLE@VERSION`. */
  readonly agent: string;
  /** For each node whose body the run wrote, what the copy check compared it with, and what it found. */
  readonly copy: readonly {
    readonly tag: string;
    readonly sources: readonly string[];
    readonly matches: readonly {
      readonly record: string;
      readonly licence: string;
      readonly class: string;
    }[];
  }[];
}

const VERSION = 1;
const MAX_BYTES = 4 << 20;

/** Reads `runs/`, which comes with each agent's branch, and `build/runs/`. By id. */
export function readRunSummaries(root: string): {
  runs: Map<string, RunSummary & { readonly path: string }>;
  problems: Omit<Finding, 'rule'>[];
} {
  const result: ReturnType<typeof readRunSummaries> = { runs: new Map(), problems: [] };
  for (const path of ['build/runs', 'runs'].flatMap((folder) => walkFiles(root, folder).files)) {
    if (!path.endsWith('.json')) continue;
    const read = readTextFile(root, path, MAX_BYTES);
    const summary = read.ok ? summaryOf(read.text, posix.basename(path, '.json')) : read.problem.message;
    if (typeof summary !== 'string') result.runs.set(summary.id, { ...summary, path });
    else result.problems.push({ path, line: 1, col: 1, message: summary, remedy: 'Restore it from git.' });
  }
  return result;
}

/** Returns what is wrong, if anything is. */
function summaryOf(text: string, id: string): RunSummary | string {
  let data: Partial<RunSummary> & { version?: number };
  try {
    data = Object(JSON.parse(normalizeText(text)));
  } catch {
    return 'the summary is not JSON';
  }
  if ((data.version ?? VERSION) > VERSION) return 'a newer m2 wrote this summary';
  if (data.id !== id || typeof data.agent !== 'string')
    return 'the summary needs its agent, and the id in its name';
  const { copy = [] } = data;
  if (!Array.isArray(copy) || !copy.every((each) => Array.isArray(each?.matches)))
    return '"copy" is not a list of checks';
  return { ...data, id, agent: data.agent, copy };
}
