import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';

/** One run's statement of a node. Only one that met its goal has `lean`. */
export interface FormalCandidate {
  readonly run: string;
  readonly model?: string | undefined;
  readonly outcome: string;
  readonly reason?: string;
  readonly lean?: {
    readonly decl: string;
    readonly statement: string;
    /** The project's own definitions under it. */
    readonly definitions: readonly string[];
    /** Equal for candidates that state the same, whatever they call it. */
    readonly group: string;
    readonly closure_hash: string;
    readonly battery: readonly { name: string; result: string; class?: string; detail?: string }[];
  };
}

/** `reports/autoform/TAG.json`: how a node came by its formal statement. It is its author's word, and no evidence. */
export interface AutoformReport {
  readonly version: 1;
  readonly tag: string;
  /** The run whose candidate is bound. */
  readonly winner: string;
  readonly candidates: readonly FormalCandidate[];
  /** The runs of each group, the largest first. */
  readonly groups: readonly (readonly string[])[];
  /** The definitions that the node builds on, and that have no Lean binding. */
  readonly unbound: readonly string[];
}

const MAX_BYTES = 16 << 20;

export function autoformPath(tag: string): string {
  return `reports/autoform/${tag}.json`;
}

export function formatAutoformReport(report: AutoformReport): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** Undefined if the node has none. Throws an `M2Error` for one that is damaged, or of a newer format. */
export function readAutoformReport(root: string, tag: string): AutoformReport | undefined {
  const path = autoformPath(tag);
  const text = readTextIfPresent(root, path, MAX_BYTES);
  if (text === undefined) return undefined;
  let report: Partial<AutoformReport> | null = null;
  try {
    report = JSON.parse(text);
  } catch {
    // Refused below.
  }
  if (Number(report?.version) > 1)
    throw new M2Error('refused', `${path} is of a newer format than this m2 reads`, {
      remedy: 'Upgrade m2.',
    });
  if (report?.version === 1 && Array.isArray(report.candidates) && report.candidates.every(isCandidate))
    return report as AutoformReport;
  throw new M2Error('invalid', `${path} is damaged`, { remedy: 'Restore it from git, or remove it.' });
}

function isCandidate(value: unknown): boolean {
  const { run, model = '', outcome, reason = '', lean } = Object(value);
  const { decl, statement, group, closure_hash, definitions } = Object(lean);
  const texts =
    lean === undefined
      ? []
      : [decl, statement, group, closure_hash, ...(Array.isArray(definitions) ? definitions : [null])];
  return [run, model, outcome, reason, ...texts].every((each) => typeof each === 'string');
}
