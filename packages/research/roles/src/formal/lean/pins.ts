import type { Change, Run } from '@m2/agent-core';
import { gapsIn } from '@m2/goals';
import { type LeanError, scanLean } from '@m2/lean';
import { furtherAxioms } from '@m2/status';
import { listOf } from '@m2/text';
import { type Found, type Inspection, whyAbsent } from './workshop.js';

const SORRY = 'sorryAx';
const MOST_ERRORS = 6;

export function hasSorry({ extraction }: Found): boolean {
  return extraction.axioms.includes(SORRY);
}

export function errorsText(path: string, errors: readonly LeanError[]): string {
  return errors
    .slice(0, MOST_ERRORS)
    .map(({ line, col, message }) => `${path}:${line}:${col}: ${message}`)
    .join('\n');
}

/**
 * What a run's Lean has done to the rest of the project, if anything. A changed meaning and a lost proof are
 * told from the checked terms, so no notation, instance or macro hides them. Each is an incident.
 */
export function harmDone(
  run: Run,
  changes: readonly Change[],
  before: Inspection,
  now: Inspection,
): string | undefined {
  for (const [path, errors] of now.errors) {
    if (errors.length > (before.errors.get(path)?.length ?? 0))
      return `Lean refuses ${path}:\n${errorsText(path, errors)}`;
  }
  for (const name of before.declarations.keys()) {
    const [old, fresh] = [before.found(name), now.found(name)];
    if (!old) continue;
    if (now.declarations.get(name)?.outcome === 'undecided')
      return `Lean came to no result for ${name}: ${whyAbsent(now, name)}`;
    const tampering = fresh ? whatChanged(name, old, fresh) : `${name} is gone: ${whyAbsent(now, name)}`;
    if (!tampering) continue;
    run.noteIncident(tampering);
    return `What the tree binds is pinned, and ${tampering}. Undo that.`;
  }
  return changes.map((change) => whyMisplaced(change, now)).find(Boolean);
}

function whatChanged(name: string, old: Found, fresh: Found): string | undefined {
  const [was, is] = [old.extraction, fresh.extraction];
  if (was.kind !== is.kind || was.closure_hash !== is.closure_hash)
    return `the statement of ${name}, or a definition under it, has changed`;
  // One that was open had no proof to lose.
  if (hasSorry(old)) return undefined;
  const isWeaker =
    hasSorry(fresh) ||
    (old.replay.passed && !fresh.replay.passed) ||
    furtherAxioms(is).some((axiom) => !was.axioms.includes(axiom)) ||
    is.native_decide_axioms.length > was.native_decide_axioms.length;
  return isWeaker ? `${name} has lost its proof` : undefined;
}

/** The text shows what no binding reaches. */
function whyMisplaced({ path, old = '', text = '' }: Change, { errors }: Inspection): string | undefined {
  if (!path.endsWith('.lean')) return undefined;
  if (!errors.has(path))
    return `${path} is in no library of the Lake project. Put it beside the other modules.`;
  const [was = [], is = []] = [old, text].map((source) => scanLean(source).declarations);
  const lost = was.find(({ name }) => name && !is.some((each) => each.name === name));
  if (lost) return `${path} has lost ${lost.name}. Put it back.`;
  const axiom = is.find(
    ({ keyword, name }) =>
      keyword === 'axiom' && !was.some((each) => each.keyword === keyword && each.name === name),
  );
  return axiom && `${path} has a new axiom, ${axiom.name}. No run adds one.`;
}

/** Why a declaration does not stand on the three standard axioms alone, before two kernels. */
export function whyUnsound(name: string, found: Found, allowsNative = false): string | undefined {
  const { extraction, replay } = found;
  const [axioms, isNative] = [furtherAxioms(extraction), extraction.native_decide_axioms.length > 0];
  if (hasSorry(found)) return `${name} rests on sorry, in ${listOf(extraction.open_decls) || 'the library'}.`;
  if (axioms.length > 0) return `${name} rests on an axiom that is not standard: ${listOf(axioms)}.`;
  if (isNative && !allowsNative) return `${name} rests on native_decide, which this job does not allow.`;
  if (!replay.passed) return `A kernel refuses ${name}: ${replay.reason}`;
  return isNative || Object.keys(replay.checkers).length > 1
    ? undefined
    : `Only one kernel accepts ${name}: ${replay.reason}`;
}

export function whyStillOpen({ path, old = '', text = '' }: Change): string | undefined {
  if (!path.endsWith('.lean')) return undefined;
  const known = gapsIn(old).map(({ name }) => name);
  const left = gapsIn(text).find(({ name }) => !known.includes(name));
  return left && `You have left a sorry in ${left.name}. Prove it, or take it out.`;
}
