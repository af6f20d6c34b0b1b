import { join } from 'node:path';
import { AUDIT_RULES, auditTree } from '@m2/audit-rules';
import { type BuildOptions, buildTree } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { headCommit, requireCommitter, uncommittedFiles } from '@m2/git';
import type { LeanOptions } from '@m2/lean';
import { countOf } from '@m2/text';
import type { Standing } from './report/report.js';

export interface WorkOptions {
  /** Where to find Lean, and how to run it. Its cache is the one that is used. */
  readonly lean: Omit<NonNullable<BuildOptions['lean']>, 'project'>;
  readonly configDir?: string | undefined;
  /** Lets the dependencies run their `lake exe cache get`, with the network and no sandbox. */
  readonly cacheGet?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: BuildOptions['onProgress'];
}

export type Settings = Pick<BuildOptions, 'cacheDir' | 'configDir' | 'signal' | 'onProgress'> & {
  readonly lean: LeanOptions & { readonly project: string };
};

export function settingsOf(project: string, { lean, configDir, signal, onProgress }: WorkOptions): Settings {
  return { cacheDir: lean.cacheDir, configDir, signal, onProgress, lean: { signal, ...lean, project } };
}

export function workFolderOf({ lean, signal }: WorkOptions) {
  return { under: join(lean.cacheDir, 'work'), signal };
}

/** Returns HEAD. */
export async function requireClean(root: string): Promise<string> {
  const head = await headCommit(root);
  if (!head) throw new M2Error('refused', 'the tree has no git history', { remedy: 'Commit it.' });
  const isDerived = (path: string) => /^(?:build|reports\/audit)\/|(?:^|\/)\.lake\//.test(path);
  const [first, ...rest] = (await uncommittedFiles(root)).filter((path) => !isDerived(path));
  if (first !== undefined) {
    const files = rest.length > 0 ? `${first} and ${countOf(rest.length, 'other file')}` : first;
    throw new M2Error('refused', `the tree has changes that are not committed: ${files}`, {
      remedy: 'Commit them, or stash them.',
    });
  }
  await requireCommitter(root);
  return head;
}

/** With no Lean every binding would seem lost, so that is an error here. */
export async function buildWithLean(root: string, settings: Settings, only?: readonly string[]) {
  const report = await buildTree(root, { ...settings, only });
  const { lean_obstacle: obstacle } = report;
  if (!obstacle) return report;
  throw new M2Error('unavailable', obstacle.message.replaceAll(`${root}/`, ''), { remedy: obstacle.remedy });
}

export async function standingOf(root: string, settings: Settings, started: string): Promise<Standing> {
  const errors = (await buildWithLean(root, settings)).findings.filter(({ rule }) => rule === 'lean');
  const audit = await auditTree(root, { ...settings, onProgress: undefined });
  const hard = new Set(AUDIT_RULES.filter(({ severity }) => severity === 'hard').map(({ id }) => id));
  const green = errors.length === 0 && audit.verdict === 'pass';
  return {
    green,
    // F14 has the same errors again.
    findings: [...errors, ...audit.findings.filter(({ rule }) => hard.has(rule) && rule !== 'F14')],
    ...(green && { seconds_to_green: Math.max(0, Math.round((Date.now() - Date.parse(started)) / 1000)) }),
  };
}
