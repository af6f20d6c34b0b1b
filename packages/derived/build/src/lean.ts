import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { BindingReport } from '@m2/battery';
import { type Finding, M2Error } from '@m2/diagnostics';
import { type Hash, hashOf } from '@m2/hash';
import type { LeanOptions } from '@m2/lean';
import type { PublishedTree } from '@m2/prov';
import { leanBindings } from '@m2/status';
import { compareBytes } from '@m2/text';
import type { Tree } from '@m2/tree';
import type { Elsewhere, ProjectReport } from '@m2/verify';
import type { BatteryRun } from './battery.js';

export interface BuildLeanOptions extends LeanOptions {
  /** Defaults to every kernel. */
  readonly kernels?: readonly string[] | undefined;
  /** False leaves new and changed statements untested by the battery, until a build without it. */
  readonly battery?: boolean | undefined;
  /** Other machines that replay the proofs. */
  readonly elsewhere?: Elsewhere | undefined;
}

/** What the live nodes ask of Lean. It is remembered, so that Lean's files are checked without parsing the tree. */
export interface Bound {
  readonly declarations: readonly string[];
  readonly libraries: readonly string[];
}

export interface LeanWork {
  readonly report?: ProjectReport;
  /** Why Lean did not run, though there is a project. */
  readonly obstacle?: { readonly message: string; readonly remedy: string | undefined };
  /** The errors in the project's files. */
  readonly findings: readonly Finding[];
  readonly batteries?: readonly BindingReport[];
  readonly battery?: BatteryRun;
  /** Of all that Lean found. It is the same wherever Lean has not run. */
  readonly hash: Hash;
}

export const NO_LEAN: LeanWork = { findings: [], hash: hashOf('') };

/** A binding in quarantine is checked like any other. It is only not shown, and gives no level. */
export function boundOf({ nodes, originals }: Tree & Partial<PublishedTree>): Bound {
  const bindings = [...nodes.values(), ...(originals?.values() ?? [])]
    .filter(({ fields }) => !fields.retired)
    .flatMap(leanBindings);
  const sorted = (names: readonly (string | undefined)[]) =>
    [...new Set(names.filter((name) => typeof name === 'string'))].sort(compareBytes);
  return {
    declarations: sorted(bindings.flatMap(({ decl, adapter }) => [decl, adapter])),
    libraries: sorted(bindings.map(({ library }) => library)),
  };
}

/** The tree's Lake project: its `lean/`, or else the tree's own folder. */
export function projectOf(root: string): string | undefined {
  return [join(root, 'lean'), root].find((folder) =>
    ['lakefile.toml', 'lakefile.lean'].some((name) => existsSync(join(folder, name))),
  );
}

/** A machine that lacks something is no reason to stop the build: the bindings then stay unchecked. */
export async function runLean(
  root: string,
  bound: Bound,
  options: BuildLeanOptions,
  { force = false, configDir }: { readonly force?: boolean; readonly configDir?: string | undefined },
): Promise<LeanWork> {
  const project = options.project ?? projectOf(root);
  if (project === undefined) return NO_LEAN;
  const { checkProject } = await import('@m2/verify');
  try {
    const believedKeys = configDir === undefined ? [] : (await import('@m2/signing')).believedKeys(configDir);
    const report = await checkProject({ ...options, ...bound, project, force, believedKeys });
    // A tactic that runs on several goals fails once for each.
    const findings = report.modules.flatMap(({ path, errors }) =>
      [...new Map(errors.map((error) => [`${error.line} ${error.col}`, error])).values()].map(
        ({ line, col, message }) => ({
          path: relative(root, resolve(project, path)),
          line,
          col,
          rule: 'lean',
          message: message.split('\n')[0] ?? '',
          remedy: 'What rests on this counts as unproved. build/lean.json has the whole message.',
        }),
      ),
    );
    const { lean, pins, modules, declarations, tags } = report;
    return { report, findings, hash: hashOf(JSON.stringify([lean, pins, modules, declarations, tags])) };
  } catch (error) {
    if (!(error instanceof M2Error) || error.code !== 'unavailable') throw error;
    return { ...NO_LEAN, obstacle: { message: error.message, remedy: error.remedy } };
  }
}
