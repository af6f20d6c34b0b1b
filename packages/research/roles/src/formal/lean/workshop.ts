import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Run } from '@m2/agent-core';
import { leanNamesOf } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import type { LeanError, LeanOptions } from '@m2/lean';
import type { DeclarationEvidence } from '@m2/status';
import { checkProject } from '@m2/verify';

export type Found = Extract<DeclarationEvidence, { outcome: 'found' }>;

/** What the kernels make of the work tree at one moment. */
export interface Inspection {
  readonly declarations: ReadonlyMap<string, DeclarationEvidence>;
  /** By path from the root of the tree. */
  readonly errors: ReadonlyMap<string, readonly LeanError[]>;
  /** Names the toolchain and the pinned libraries. */
  readonly library: string;
  found(name: string): Found | undefined;
}

/** A run's Lake project, and Lean on the run's budget of time. */
export interface Workshop {
  withLean<Result>(
    work: (lean: LeanOptions & { readonly project: string }) => Promise<Result>,
  ): Promise<Result>;
  /** Checks all that the tree binds, and `more`. What a build has checked is remembered. */
  inspect(more?: Iterable<string>, libraries?: readonly string[]): Promise<Inspection>;
  /** From a path within the project to one within the tree. */
  pathOf(path: string): string;
  textOf(path: string): string;
}

export function openWorkshop(run: Run): Workshop {
  const { project } = run.machine.lean;
  if (project === undefined)
    throw new M2Error('refused', `${run.job.role} needs a Lake project, and the last commit has none`, {
      remedy: 'Put one in lean/, and commit it.',
    });
  const pathOf = (path: string) => relative(run.root, join(project, path)).replaceAll(sep, '/');

  const withLean: Workshop['withLean'] = async (work) => {
    let limit: AbortSignal | undefined;
    try {
      return await run.timed('lean', (seconds) => {
        limit = AbortSignal.timeout(Math.min(seconds * 1000, 2 ** 31 - 1));
        return work({ ...run.machine.lean, project, signal: AbortSignal.any([run.signal, limit]) });
      });
    } catch (error) {
      // No time is left, so this ends the run in the usual words.
      if (limit?.aborted) await run.timed('lean', async () => undefined);
      throw error;
    }
  };

  return {
    withLean,
    pathOf,
    textOf: (path) => readFileSync(join(run.root, path), 'utf8'),
    async inspect(more = [], libraries = []) {
      const bound = leanNamesOf(await run.tree());
      const report = await withLean((lean) =>
        checkProject({
          ...lean,
          declarations: [...new Set([...bound.declarations, ...more])].sort(),
          libraries: [...new Set([...bound.libraries, ...libraries])],
        }),
      );
      const declarations = new Map(report.declarations);
      return {
        declarations,
        errors: new Map(report.modules.map(({ path, errors }) => [pathOf(path), errors])),
        library: JSON.stringify([report.lean, report.pins]),
        found(name) {
          const evidence = declarations.get(name);
          return evidence?.outcome === 'found' ? evidence : undefined;
        },
      };
    },
  };
}

export function whyAbsent({ declarations }: Inspection, name: string): string {
  const evidence = declarations.get(name);
  return (evidence?.outcome !== 'found' && evidence?.reason) || `Lean has no declaration ${name}`;
}
