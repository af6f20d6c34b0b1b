import { openCache, stampOfModule } from '@m2/cache';
import { M2Error } from '@m2/diagnostics';
import type { LeanOptions } from '@m2/lean';
import type { Prover } from '@m2/prover';
import type { Extraction } from '@m2/status';
import { compareBytes } from '@m2/text';
import { type Examination, examine, type Limits, unexamined } from '../examine.js';
import type { Relative } from '../probes/probe.js';
import { withStandIns } from './stand-ins.js';

export interface Subject {
  readonly decl: string;
  readonly extraction: Extraction;
  readonly relatives: readonly (Relative & { readonly extraction: Extraction })[];
}

export interface Setting extends Limits {
  readonly lean: LeanOptions;
  /** Names the toolchain and the pinned libraries. */
  readonly library: string;
  /** `always` ignores what is remembered. `never` starts no Lean, and leaves the rest as not run. */
  readonly run?: 'always' | 'never' | undefined;
}

/** The checks by Lean. Each is remembered by the closure hashes of the statement and of its relatives. */
export async function examinationsOf(
  subjects: readonly Subject[],
  setting: Setting,
): Promise<Map<Subject, Examination>> {
  const { lean, library, effort = 1, run } = setting;
  const cache = openCache<Examination>(lean.cacheDir, 'battery', [
    stampOfModule(import.meta.url),
    library,
    effort,
  ]);
  const keyOf = ({ decl, extraction: { closure_hash, value_hash, axioms }, relatives }: Subject) =>
    JSON.stringify([
      decl,
      closure_hash,
      value_hash,
      axioms,
      relatives.map((each) => [each.role, each.decl, each.extraction.closure_hash]),
    ]);
  const results = new Map<Subject, Examination>();
  for (const subject of subjects) {
    const known = run === 'always' ? undefined : cache.read(keyOf(subject));
    if (known || run === 'never')
      results.set(subject, known ?? unexamined('no build has tested it in its present form'));
  }
  const pending = subjects.filter((subject) => !results.has(subject));
  if (pending.length === 0) return results;

  let prover: Promise<Prover> | undefined;
  const examineAll = async (group: readonly Subject[]): Promise<Examination[] | string> => {
    const modules = group.flatMap((subject) =>
      [subject, ...subject.relatives].map(({ extraction }) => extraction.module),
    );
    const imports = [...new Set(modules)]
      .filter(Boolean)
      .sort(compareBytes)
      .map((name) => `import ${name}\n`)
      .join('');
    const { source, subjects: theorems, inOwnNames } = withStandIns(imports, group);
    try {
      prover ??= import('@m2/prover').then(({ openProver }) => openProver(lean));
      const survey = await (await prover).survey({ source });
      if (survey.isLoaded) return inOwnNames(await examine(survey, theorems, setting));
      await survey.close();
      return survey.errors[0]?.message ?? 'its module cannot be imported';
    } catch (error) {
      if (error instanceof M2Error) return error.message.replaceAll(`${lean.project}/`, '');
      throw error;
    }
  };
  // One load serves all, unless a module is broken or two clash.
  const groups = [pending];
  for (const group of groups) {
    const found = await examineAll(group);
    const modules = [...new Set(group.map(({ extraction }) => extraction.module))];
    if (typeof found === 'string' && modules.length > 1) {
      const half = new Set(modules.slice(0, modules.length >> 1));
      groups.push(
        ...[true, false].map((side) =>
          group.filter(({ extraction }) => half.has(extraction.module) === side),
        ),
      );
      continue;
    }
    for (const [place, subject] of group.entries()) {
      const result = typeof found === 'string' ? unexamined(found) : (found[place] ?? unexamined(''));
      results.set(subject, result);
      if (result.isSettled) cache.write(keyOf(subject), result);
    }
  }
  return results;
}
