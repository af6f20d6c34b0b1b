import { didYouMean } from '@m2/diagnostics';
import { scanLean } from '@m2/lean';
import { quote } from '@m2/text';
import { cleanText, Refusal } from '../refusal.js';
import type { LeanSpec, LeanTarget } from '../spec.js';
import { isShortFor, type Span, spansIn } from './spans.js';

/** A candidate, and what it aims at. */
export interface Attempt {
  readonly target: LeanTarget;
  readonly by: 'proof' | 'disproof';
  /** The universes at which a disproof denies the theorem, as in `.{0, 1}`, or nothing. */
  readonly levels: string;
  readonly text: string;
  readonly spans: readonly Span[];
  /** The name of the theorem that it must prove. */
  readonly declaration: string;
}

export const DISPROOF = '.disproof';
const AIM = /^\s*-- *(proves|disproves) +(.+)/;
const LEVELS = /\.\{[\d, ]+\}$/;

/** Needs no Lean. Throws a `Refusal` if it is not clear which theorem is meant. */
export function attemptOf({ targets }: LeanSpec, candidate: string): Attempt {
  const text = cleanText(candidate);
  const spans = spansIn(text);
  const aimingAt = (target: LeanTarget, by: Attempt['by'], levels = ''): Attempt => {
    const declaration = target.declaration + (by === 'proof' ? '' : DISPROOF);
    return { target, by, levels, text, spans, declaration };
  };

  const [stated, verb, written = ''] = AIM.exec(text) ?? [];
  if (stated) {
    const name = written.trim().replace(LEVELS, '');
    const exact = targets.filter((each) => each.name === name);
    const [target, other] = exact.length > 0 ? exact : targets.filter((each) => isShortFor(name, each.name));
    if (target && !other)
      return aimingAt(target, verb === 'proves' ? 'proof' : 'disproof', LEVELS.exec(written.trim())?.[0]);
    const hint = didYouMean(
      name,
      targets.map((each) => each.name),
    );
    const cause = target
      ? `${quote(name)} could mean several theorems`
      : `there is no theorem ${quote(name)}`;
    throw new Refusal(hint ? `${cause}. ${hint}` : cause, stated.split('\n').length);
  }

  const complete = spans.filter(({ gap }) => gap === undefined);
  const [only, other] = targets
    .flatMap((target) => [aimingAt(target, 'proof'), aimingAt(target, 'disproof')])
    .filter(({ declaration }) => complete.some(({ name }) => isShortFor(name, declaration)));
  if (only && !other) return only;
  if (!only && targets.length === 1) return aimingAt(targets[0] as LeanTarget, 'proof');
  throw new Refusal('the first line must be "-- proves NAME" or "-- disproves NAME"', 1);
}

/** Without the first line, which only the lab reads. */
export function withoutAim(attempt: Attempt): Attempt {
  const text = attempt.text.replace(AIM, '').replace(/^\n+/, '');
  return { ...attempt, text, spans: spansIn(text) };
}

/** The candidates that are clear in their aim, and only the first for each theorem. */
export function settledBy(spec: LeanSpec, earlier: readonly string[] = []): Attempt[] {
  const settled = new Map<LeanTarget, Attempt>();
  for (const candidate of earlier) {
    try {
      const attempt = attemptOf(spec, candidate);
      if (!settled.has(attempt.target)) settled.set(attempt.target, attempt);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return [...settled.values()];
}

/** Those of `proofs` that the attempt names, or that those name in turn. */
export function namedBy(attempt: Attempt, proofs: readonly Attempt[]): Attempt[] {
  const lastPart = (name: string) => name.slice(name.lastIndexOf('.') + 1);
  const found = new Set([attempt]);
  for (const { text, spans } of found) {
    const words = new Set(scanLean(text).code.match(/«[^»]*»|[\p{L}\p{N}_'!?]+/gu));
    for (const { name, gap } of spans) if (gap === undefined) words.delete(lastPart(name));
    for (const proof of proofs) {
      const declared = proof.spans.filter(({ gap }) => gap === undefined).map(({ name }) => name);
      if ([proof.declaration, ...declared].some((name) => words.has(lastPart(name)))) found.add(proof);
    }
  }
  return proofs.filter((proof) => found.has(proof));
}
