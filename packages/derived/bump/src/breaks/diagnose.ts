import { M2Error } from '@m2/diagnostics';
import type { DeclarationEvidence } from '@m2/status';
import { listOf } from '@m2/text';
import { checkProject } from '@m2/verify';
import { findLookalikes, type Setting, type Wanted } from './finder.js';
import { type Break, type Candidate, type Declaration, declarationOf, isSame } from './types.js';

export interface Subject {
  readonly decl: string;
  readonly before: Declaration | undefined;
  readonly now: DeclarationEvidence | undefined;
}

/** A theorem of the tree that the library has too. */
export interface Duplicate {
  readonly decl: string;
  readonly library: readonly string[];
}

type Known = ReadonlyMap<string, DeclarationEvidence>;

/** A deprecation may name a declaration that is deprecated in turn. */
const LONGEST_CHAIN = 8;
const MOST_CANDIDATES = 12;

/** Sorts what has happened to some declarations. At most two searches of the library serve them all. */
export async function diagnose(
  subjects: readonly Subject[],
  setting: Setting,
  { findsDuplicates = true } = {},
): Promise<{ breaks: Break[]; duplicates: Duplicate[] }> {
  for (const { decl, now } of subjects) requireDecided(decl, now);
  const known = new Map<string, DeclarationEvidence>();
  const lookalikes = new Map<string, readonly string[]>();
  const search = async (wanted: readonly Wanted[], more: readonly string[] = []) => {
    const found = await findLookalikes(wanted, setting);
    for (const [place, { decl }] of wanted.entries()) lookalikes.set(decl, found[place] ?? []);
    await examine([...more, ...found.flat()], known, setting);
  };
  const wantedOf = ({ decl, before, now }: Subject, near: boolean): Wanted => {
    const { explicit = '', constants = [] } = declarationOf(decl, now) ?? before ?? {};
    return { decl, explicit, constants, near };
  };

  const missed = subjects.filter(({ before, now }) =>
    now?.outcome === 'found' ? deprecationOf(now) && !deprecationOf(now)?.new_name : !before?.path,
  );
  const own = subjects.filter(
    ({ now }) =>
      findsDuplicates && now?.outcome === 'found' && now.extraction.path && now.extraction.kind === 'theorem',
  );
  const successors = subjects.flatMap(({ now }) => deprecationOf(now)?.new_name ?? []);
  await search(
    [...new Set([...missed, ...own])].map((each) => wantedOf(each, false)),
    successors,
  );
  // To rank the whole library takes seconds for each declaration, so it is done only for those that are still open.
  const open = missed.filter((each) => !breakOf(each, lookalikes, known)?.replacement);
  await search(open.map((each) => wantedOf(each, true)));

  const duplicates = own.flatMap(({ decl, now }) => {
    const candidates = candidatesOf(declarationOf(decl, now), lookalikes.get(decl), known);
    const library = candidates
      .filter((found) => found.is_same && found.decl !== decl)
      .map((found) => found.decl);
    return library.length > 0 ? { decl, library } : [];
  });
  return { breaks: subjects.flatMap((each) => breakOf(each, lookalikes, known) ?? []), duplicates };
}

function breakOf(
  subject: Subject,
  lookalikes: ReadonlyMap<string, readonly string[]>,
  known: Known,
): Break | undefined {
  const { decl, before, now } = subject;
  const [found, successor] = [declarationOf(decl, now), successorOf(now, known)];
  const candidates = candidatesOf(before ?? found, successor ? [successor] : lookalikes.get(decl), known);
  const verdict = verdictOn(subject, candidates, successor);
  return (
    verdict && {
      ...verdict,
      decl,
      ...(before && { before }),
      ...(found && { statement: found.statement }),
      candidates,
    }
  );
}

function candidatesOf(
  old: Declaration | undefined,
  names: readonly string[] | undefined,
  known: Known,
): Candidate[] {
  return (names ?? [])
    .flatMap((name) => declarationOf(name, known.get(name)) ?? [])
    .map((found) => {
      const { decl, kind, module, statement, type_hash } = found;
      return { decl, kind, module, statement, type_hash, is_same: old !== undefined && isSame(old, found) };
    })
    .sort((left, right) => Number(right.is_same) - Number(left.is_same))
    .filter(({ is_same }, place) => is_same || place < MOST_CANDIDATES);
}

function verdictOn(
  { decl, before, now }: Subject,
  candidates: readonly Candidate[],
  successor: string | undefined,
): Pick<Break, 'kind' | 'reason' | 'replacement'> | undefined {
  const found = declarationOf(decl, now);
  const same = candidates.filter(({ is_same }) => is_same);
  const only = same.length === 1 ? same[0] : undefined;
  if (!found) {
    if (before?.path) return { kind: 'broken', reason: `Lean no longer makes it from ${before.path}` };
    if (only?.decl === decl)
      return { kind: 'lost', reason: `it is now in ${only.module}, which the project does not import` };
    if (only)
      return {
        kind: 'renamed',
        reason: 'it is gone, and one declaration has its type hash',
        replacement: only.decl,
      };
    if (!before) return { kind: 'lost', reason: 'it is not there, and nothing is known of its type' };
    const others = same.length > 0 ? `${listOf(same.map((each) => each.decl))} have` : 'no declaration has';
    return { kind: 'lost', reason: `it is gone, and ${others} its type hash` };
  }
  const opened = found.open_decls.filter((name) => before && !before.open_decls.includes(name));
  if (opened.length > 0)
    return { kind: 'broken', reason: `the proof of ${listOf(opened)} no longer goes through` };
  if (deprecationOf(now)) {
    const replacement = successor ?? only?.decl;
    if (!replacement)
      return { kind: 'deprecated', reason: 'its deprecation names nothing that can be bound' };
    const reason = only ? 'its successor has the same type hash' : 'its successor is not the same: read it';
    return { kind: 'deprecated', reason, replacement };
  }
  if (before && before.type_hash !== found.type_hash)
    return { kind: 'refactored', reason: 'its type has changed' };
  if (before && before.closure_hash !== found.closure_hash)
    return { kind: 'refactored', reason: 'a definition in it, or under it, has changed' };
  return undefined;
}

/** Adds these to `known`, and whatever their deprecations name. */
async function examine(names: readonly string[], known: Map<string, DeclarationEvidence>, setting: Setting) {
  let declarations = [...new Set(names)].filter((name) => !known.has(name));
  for (let round = 0; declarations.length > 0 && round < LONGEST_CHAIN; round++) {
    // Only the hashes are wanted here. The build gives the verdict on what gets bound.
    const report = await checkProject({ ...setting, declarations, kernels: ['lean'] });
    for (const [name, evidence] of report.declarations) known.set(name, evidence);
    for (const name of declarations) requireDecided(name, known.get(name));
    declarations = declarations
      .flatMap((name) => deprecationOf(known.get(name))?.new_name ?? [])
      .filter((name) => !known.has(name));
  }
}

function successorOf(evidence: DeclarationEvidence | undefined, known: Known): string | undefined {
  let name = deprecationOf(evidence)?.new_name;
  for (let step = 0; name !== undefined && step < LONGEST_CHAIN; step++) {
    const next = known.get(name);
    if (next?.outcome === 'found' && !deprecationOf(next)) return name;
    name = deprecationOf(next)?.new_name;
  }
  return undefined;
}

function deprecationOf(evidence: DeclarationEvidence | undefined) {
  return evidence?.outcome === 'found' ? evidence.extraction.deprecated : undefined;
}

export function requireDecided(decl: string, evidence: DeclarationEvidence | undefined): void {
  if (evidence?.outcome !== 'undecided') return;
  throw new M2Error('unavailable', `Lean came to no result for ${decl}: ${evidence.reason}`, {
    remedy: 'Give it more time with --timeout.',
  });
}
