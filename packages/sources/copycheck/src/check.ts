import { M2Error } from '@m2/diagnostics';
import { isNearCopy, paragraphAround } from './near.js';
import { decodePrints, SHINGLE, shinglesOf, winnow } from './prints.js';
import { runThrough, type Span, sumOver } from './runs.js';
import { indexShingles } from './shingle-index.js';
import { openWeigher } from './stock.js';
import { type TextFormat, type Words, wordsOf } from './words.js';

/** Someone else's text, or its prints. */
export interface Reference {
  readonly text?: string | undefined;
  readonly format?: TextFormat | undefined;
  readonly prints?: string | undefined;
}

export interface Copy<Label> {
  /** The index of the text that was checked. */
  readonly text: number;
  readonly reference: Label;
  /**
   * `run`: 100 characters in a row. `near`: a paragraph is nearly the same. `coverage`: runs of 50 make up a
   * tenth of the text. `flag`: there is such a run and no more, which is no match.
   */
  readonly reason: 'run' | 'near' | 'coverage' | 'flag';
  /** The normalised characters that are shared, and their share of the text. */
  readonly characters: number;
  readonly share: number;
  /** The offsets in the text of the first and the last word of the longest shared passage. */
  readonly start: number;
  readonly end: number;
}

export interface CopyCheck<Label> {
  /** Takes time in line with the reference, and keeps only `label`, where it matches. */
  compare(reference: Reference, label: Label): void;
  /** By text, the strongest first. */
  copies(): Copy<Label>[];
}

const FLAG_CHARACTERS = 50;
const MATCH_CHARACTERS = 100;
const MATCH_COVERAGE = 0.1;
const SURE_COVERAGE = 0.5;
/** A long run or a near copy needs this much beyond stock phrases and formulas. */
const LEAST_OWN_CHARACTERS = 30;
/** A short passage that this many references have is the field's, and none of theirs. */
const STOCK_REFERENCES = 3;
const KEPT_FOR_A_TEXT = 24;

interface Checked<Label> {
  readonly words: Words;
  readonly shingles: Int32Array;
  readonly weights: readonly number[];
  candidates: Candidate<Label>[];
}

interface Candidate<Label> {
  readonly label: Label;
  /** The longest first. */
  readonly runs: readonly Span[];
  readonly isNear: boolean;
  readonly characters: number;
}

type Run = Span & { readonly lastPrint: number };

/**
 * Indexes Markdown texts, such as the sections of nodes, so that any number of references can stream past
 * them. `phrases` are further stock phrases, in which a lone letter stands for any formula.
 */
export function openCopyCheck<Label>(
  texts: readonly string[],
  { phrases = [] }: { readonly phrases?: readonly string[] } = {},
): CopyCheck<Label> {
  const weigh = openWeigher(phrases);
  const checked = texts.map((text): Checked<Label> => {
    const words = wordsOf(text, 'markdown');
    return { words, shingles: shinglesOf(words), weights: weigh(words), candidates: [] };
  });
  const index = indexShingles(checked.map(({ shingles }) => shingles));

  return {
    compare(reference, label) {
      const prints = printsIn(reference);
      const found = new Map<Checked<Label>, Run[]>();
      prints.forEach((print, printIndex) => {
        index.forEach(print & ~1, (number, at) => {
          const text = checked[number];
          if (!text) return;
          const runs = found.get(text);
          if (runs?.findLast((run) => run.lastPrint >= printIndex && run.from <= at && at < run.to)) return;
          const run = runThrough(text.shingles, at, prints, printIndex);
          if (run.to - run.from === SHINGLE) return;
          if (runs) runs.push(run);
          else found.set(text, [run]);
        });
      });
      for (const [text, runs] of found) consider(text, runs, prints, label);
    },
    copies: () => checked.flatMap((text, number) => verdicts(text, number)),
  };
}

/** Whether a copy is sure enough to refuse a text for. Short passages are, once they make up half of it. */
export function isMatch({ reason, share }: Copy<unknown>): boolean {
  return reason === 'run' || reason === 'near' || share >= SURE_COVERAGE;
}

function printsIn({ text, format = 'plain', prints }: Reference): Int32Array {
  if (!prints) return winnow(wordsOf(text ?? '', format));
  const decoded = decodePrints(prints);
  if (decoded) return decoded;
  throw new M2Error('refused', 'these fingerprints are of another version', {
    remedy: 'Import the source again.',
  });
}

function consider<Label>(text: Checked<Label>, all: Run[], prints: Int32Array, label: Label): void {
  const characters = sumOver(all, text.words.sizes);
  if (characters <= FLAG_CHARACTERS) return;
  const runs = all.sort((a, b) => b.to - b.from - (a.to - a.from));
  const isNear = runs.slice(0, 3).some((run) => isInNearCopy(text, run, runs, prints));
  if (!isNear && !runs.some((run) => isFlagged(text, run) || isLong(text, run))) return;
  text.candidates.push({ label, runs, isNear, characters });
  if (text.candidates.length >= 2 * KEPT_FOR_A_TEXT) text.candidates = strongest(text.candidates);
}

function isInNearCopy(text: Checked<unknown>, run: Run, runs: readonly Span[], prints: Int32Array): boolean {
  const { paragraphs, hashes, sizes } = text.words;
  const number = paragraphs.findLastIndex((start) => start <= run.to - SHINGLE);
  const [from = 0, to = hashes.length] = paragraphs.slice(number, number + 2);
  const within = runs.map((each) => ({ from: Math.max(from, each.from), to: Math.min(to, each.to) }));
  if (sumOver([{ from, to }], sizes) <= MATCH_CHARACTERS) return false;
  if (sumOver(within, text.weights) < LEAST_OWN_CHARACTERS) return false;
  const theirs = paragraphAround(prints, run.lastPrint);
  const shingles = text.shingles.subarray(from, to - SHINGLE + 1);
  return isNearCopy(shingles, prints.subarray(theirs.from, theirs.to), run.to - run.from);
}

function isFlagged(text: Checked<unknown>, run: Span): boolean {
  return sumOver([run], text.weights) > FLAG_CHARACTERS;
}

function isLong(text: Checked<unknown>, run: Span): boolean {
  return (
    sumOver([run], text.words.sizes) > MATCH_CHARACTERS &&
    sumOver([run], text.weights) >= LEAST_OWN_CHARACTERS
  );
}

function strongest<Label>(candidates: readonly Candidate<Label>[]): Candidate<Label>[] {
  return candidates.toSorted((a, b) => b.characters - a.characters).slice(0, KEPT_FOR_A_TEXT);
}

function verdicts<Label>(text: Checked<Label>, number: number): Copy<Label>[] {
  const candidates = strongest(text.candidates);
  const { sizes, offsets } = text.words;
  const whole = sumOver([{ from: 0, to: sizes.length }], sizes);
  const isStock = ({ from, to }: Span) =>
    candidates.filter(({ runs }) => runs.some((run) => run.from <= from + 1 && run.to >= to - 1)).length >=
    STOCK_REFERENCES;
  return candidates.flatMap(({ label, runs, isNear }) => {
    const long = runs.filter((run) => isLong(text, run));
    const flagged = [...long, ...runs.filter((run) => isFlagged(text, run) && !isStock(run))];
    const characters = sumOver(isNear ? runs : flagged, sizes);
    const [longest] = isNear ? runs : flagged;
    if (!longest) return [];
    const share = characters / whole;
    const reason = long.length > 0 ? 'run' : isNear ? 'near' : share >= MATCH_COVERAGE ? 'coverage' : 'flag';
    const [start = 0, end = 0] = [offsets[longest.from], offsets[longest.to - 1]];
    return [{ text: number, reference: label, reason, characters, share, start, end }];
  });
}
