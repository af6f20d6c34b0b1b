import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkTree,
  type Report,
  type RuleResult,
  type RuleState,
  type Selection,
  selectRules,
} from '@m2/check';
import { formatFinding, sortFindings } from '@m2/diagnostics';
import { mergeBase } from '@m2/git';
import { loadSchema, type WorkOptions } from '@m2/tree';
import { BASELINE_PATH, readBaseline } from './baseline.js';
import { copyOfBase } from './inputs/base-copy.js';
import { hasTreeAt, openChange } from './inputs/change.js';
import { type InputOptions, openInputs } from './inputs/open.js';
import type { AuditRule } from './rule.js';
import { AUDIT_RULES } from './rules/table.js';
import { auditCorpus, isWikipediaRule, withoutCorpus } from './rules/wikipedia/run.js';

/** The rules whose findings depend on the schema. */
const SCHEMA_RULES = ['S01', 'S02', 'B03'];

export interface AuditOptions extends InputOptions, WorkOptions {
  /** Defaults to {@link AUDIT_RULES}. */
  readonly rules?: readonly AuditRule[] | undefined;
  readonly select?: Selection | undefined;
  /** Audits what differs from the merge base with `base`, by default the main branch. This is the gate. */
  readonly changed?: { readonly base?: string | undefined } | undefined;
  /** Whether a hard rule that applies must run. It is on by default with `changed`. */
  readonly gate?: boolean | undefined;
  /** False reports the findings that the tree's baseline holds too. */
  readonly baseline?: boolean | undefined;
  /** Reads every node again. The cache still holds what Lean and the computations have shown. */
  readonly rereads?: boolean | undefined;
}

export interface AuditReport extends Report {
  /** `undecided`: no hard rule failed, but in the gate one that applies could not run. */
  readonly verdict: 'pass' | 'fail' | 'undecided';
  /** In the gate: how many files differ from the merge base, nodes or not. */
  readonly changed_files?: number;
}

/**
 * Runs the rules of the audit on the tree at `root`. It writes nothing there. With `changed`, the schema and
 * the baseline are those of the merge base.
 */
export async function auditTree(root: string, options: AuditOptions = {}): Promise<AuditReport> {
  const { wikipedia, gate = options.changed !== undefined } = options;
  const rules = selectRules(options.rules ?? AUDIT_RULES, options.select ?? {});
  const [ofCorpus, ofTree] = [rules.filter(isWikipediaRule), rules.filter((rule) => !isWikipediaRule(rule))];
  const ofNodes = ofTree.length > 0 ? await auditNodes(root, ofTree, options) : undefined;
  const reports = [
    wikipedia !== undefined && ofCorpus.length > 0
      ? await auditCorpus(root, wikipedia, ofCorpus, options.signal)
      : withoutCorpus(
          ofCorpus,
          ofTree.every(({ plane }) => plane === 'wikipedia'),
        ),
    ...(ofNodes ? [ofNodes] : []),
  ];
  const byRule = new Map(reports.flatMap(({ results }) => results.map((result) => [result.rule, result])));
  const has = (state: RuleState) =>
    rules.some(({ id, severity }) => severity === 'hard' && byRule.get(id)?.state === state);
  return {
    verdict: has('fail') ? 'fail' : gate && has('skip') ? 'undecided' : 'pass',
    files: reports.reduce((sum, { files }) => sum + files, 0),
    ...(ofNodes?.changed_files !== undefined && { changed_files: ofNodes.changed_files }),
    results: rules.flatMap(({ id }) => byRule.get(id) ?? []),
    findings: sortFindings(reports.flatMap(({ findings }) => findings)),
  };
}

async function auditNodes(
  root: string,
  rules: readonly AuditRule[],
  options: AuditOptions,
): Promise<Omit<AuditReport, 'verdict'>> {
  const { changed, signal, onProgress } = options;
  const base = changed && (await mergeBase(root, changed.base));
  // Git looks for changes while the nodes are read. An error shows where the answer is awaited.
  const pending = changed && openChange(root, base, signal);
  const files = pending?.then((change) => change.files);
  files?.catch(() => {});
  const copy = changed && copyOfBase(root, base, signal);
  try {
    const trusted = (await copy?.with(['schema', BASELINE_PATH])) ?? root;
    const baseline = options.baseline === false ? undefined : readBaseline(trusted);
    const cacheDir = options.rereads ? undefined : options.cacheDir;
    const common = { cacheDir, signal, onProgress, baseline, changed: files && { files } };
    // A change that starts the tree has no earlier schema to be held to.
    const isFounding = changed && existsSync(join(root, 'schema')) && !(await hasTreeAt(root, base));
    let report = await checkTree(root, {
      ...{ ...common, rules, schema: loadSchema(isFounding ? root : trusted) },
      inputs: async (tree) => openInputs(tree, options, { change: await pending, copy }),
    });
    const ofSchema = rules.filter(({ id }) => SCHEMA_RULES.includes(id));
    if ((await pending)?.touches('schema/') && ofSchema.length > 0)
      report = joined(report, await checkTree(root, { ...common, rules: ofSchema }));
    return files ? { ...report, changed_files: (await files).length } : report;
  } finally {
    copy?.remove();
  }
}

/** Adds what hard rules found in a second run, and not in the first. */
function joined(first: Report, second: Report): Report {
  const known = new Set(first.findings.map(formatFinding));
  const more = second.findings.filter((finding) => !known.has(formatFinding(finding)));
  const results = first.results.map((result): RuleResult => {
    const count = more.filter(({ rule }) => rule === result.rule).length;
    return count === 0 ? result : { ...result, state: 'fail', findings: result.findings + count };
  });
  return { files: first.files, results, findings: sortFindings([...first.findings, ...more]) };
}
