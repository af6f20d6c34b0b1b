import { posix } from 'node:path';
import type { Finding } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { normalizeText } from '@m2/text';

export const SANITY_CHECKS = [
  'small_cases',
  'round_trip',
  'judges',
  'hypotheses',
  'prove_or_disprove',
  'named_theorems',
  'uses_checked',
] as const;

export type SanityCheck = (typeof SANITY_CHECKS)[number];

/** What a tree keeps of one run of an agent. Another tool's summary may lack any field but the lists, which are then empty. */
export interface RunSummary {
  readonly id: string;
  /** `m2-agent/ROLE@VERSION`. */
  readonly agent?: string | undefined;
  /** The version of its prompt, and the hash of that. */
  readonly prompt?: string | undefined;
  readonly prompt_hash?: string | undefined;
  /** The id of its job, and what that asked for. */
  readonly job?: string | undefined;
  readonly target?: string | undefined;
  readonly goal?: string | undefined;
  readonly on_behalf_of?: string | undefined;
  readonly requested_by?: string | undefined;
  /** The model of its rung, if it had one, and all that answered, judges too. */
  readonly model?: string | undefined;
  readonly rung?: number | undefined;
  readonly models: readonly string[];
  /** `success`, `failure`, `stuck`, or `partial` for one that ran out of something with work begun. */
  readonly outcome?: string | undefined;
  readonly reason?: string | undefined;
  /** The nodes that it was given, and so could edit. */
  readonly nodes: readonly string[];
  readonly files: readonly string[];
  /** RFC 3339. */
  readonly started?: string | undefined;
  readonly wall_s?: number | undefined;
  readonly turns?: number | undefined;
  readonly spend_usd?: number | undefined;
  readonly budget_usd?: number | undefined;
  readonly tokens?: number | undefined;
  readonly lean_s?: number | undefined;
  readonly cpu_s?: number | undefined;
  /** Why its change may be merged with no review. m2 merges nothing. */
  readonly auto_merge?: string | undefined;
  /** It tried a candidate prompt, and its work was thrown away. */
  readonly shadow?: boolean | undefined;
  /** For each node whose body it wrote, what the copy check compared that with, and what it found. */
  readonly copy: readonly {
    readonly tag: string;
    readonly sources: readonly string[];
    readonly matches: readonly {
      readonly record: string;
      readonly licence: string;
      readonly class: string;
    }[];
  }[];
  /** The sources that it added to nodes, each as its record described it. */
  readonly sources: readonly {
    readonly tag: string;
    readonly record: string;
    readonly title?: string | undefined;
    readonly authors?: readonly string[] | undefined;
    readonly year?: string | undefined;
  }[];
  /** For each statement and proof that it wrote: `pass`, `fail` or `n/a`. */
  readonly sanity: readonly {
    readonly tag: string;
    readonly results: Readonly<Partial<Record<SanityCheck, string>>>;
  }[];
  /** The verdicts behind the sanity check `judges`. */
  readonly judges: readonly {
    readonly tag: string;
    readonly model: string;
    readonly verdict: string;
    readonly reason?: string;
  }[];
  /** `known`, `likely-known` or `no-match-found`, for each thing that it filed. */
  readonly novelty: readonly {
    readonly tag: string;
    readonly verdict: string;
    readonly matches: readonly string[];
  }[];
  /** What a maintainer should hear of, such as a write that was refused. */
  readonly incidents: readonly string[];
}

const VERSION = 1;
const MAX_BYTES = 16 << 20;
const FIELDS = {
  string:
    'agent prompt prompt_hash job target goal on_behalf_of requested_by model outcome reason started auto_merge',
  number: 'rung wall_s turns spend_usd budget_usd tokens lean_s cpu_s',
  boolean: 'shadow',
};
const OUTCOMES = ['success', 'stuck', 'partial', 'failure'];
const TEXT_LISTS = ['models', 'nodes', 'files', 'incidents'];
const RECORD_LISTS: Readonly<Record<string, (entry: Record<string, unknown>) => boolean>> = {
  copy: ({ matches }) => Array.isArray(matches) && matches.every(Boolean),
  sources: ({ record }) => typeof record === 'string',
  sanity: ({ results }) => typeof results === 'object' && results !== null,
  judges: ({ model }) => typeof model === 'string',
  novelty: ({ verdict }) => typeof verdict === 'string',
};

export function runSummaryPath(id: string): string {
  return `runs/${id}.json`;
}

export function formatRunSummary(summary: RunSummary): string {
  return `${JSON.stringify({ version: VERSION, ...summary }, null, 2)}\n`;
}

/** Reads `runs/`, which comes with each agent's branch, and `build/runs/`, which has this machine's failures too. By id. */
export function readRunSummaries(
  root: string,
  folders: readonly string[] = ['build/runs', 'runs'],
): { runs: Map<string, RunSummary & { readonly path: string }>; problems: Omit<Finding, 'rule'>[] } {
  const result: ReturnType<typeof readRunSummaries> = { runs: new Map(), problems: [] };
  for (const path of folders.flatMap((folder) => walkFiles(root, folder).files)) {
    if (!path.endsWith('.json')) continue;
    const read = readTextFile(root, path, MAX_BYTES);
    const summary = read.ok ? summaryOf(read.text, posix.basename(path, '.json')) : read.problem.message;
    if (typeof summary !== 'string') result.runs.set(summary.id, { ...summary, path });
    else result.problems.push({ path, line: 1, col: 1, message: summary, remedy: 'Restore it from git.' });
  }
  return result;
}

/** Returns what is wrong, if anything is. A value of another type counts as absent. */
function summaryOf(text: string, id: string): RunSummary | string {
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(normalizeText(text)));
  } catch {
    return 'the summary is not JSON';
  }
  if (Number(data.version ?? VERSION) > VERSION) return 'a newer m2 wrote this summary';
  if (data.outcome !== undefined && !OUTCOMES.includes(String(data.outcome)))
    return `its outcome is none of ${OUTCOMES.join(', ')}`;
  const listAt = (key: string): unknown[] => [data[key] ?? []].flat();
  return Object.fromEntries([
    ['id', id],
    ...Object.entries(FIELDS).flatMap(([type, keys]) =>
      keys.split(' ').flatMap((key) => (typeof data[key] === type ? [[key, data[key]]] : [])),
    ),
    ...TEXT_LISTS.map((key) => [key, listAt(key).filter((each) => typeof each === 'string')]),
    ...Object.entries(RECORD_LISTS).map(([key, fits]) => [
      key,
      listAt(key).filter((each) => typeof Object(each).tag === 'string' && fits(Object(each))),
    ]),
  ]);
}
