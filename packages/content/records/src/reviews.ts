import { posix } from 'node:path';
import { type Finding, sortFindings } from '@m2/diagnostics';
import { walkFiles } from '@m2/files';
import { listOf, quote } from '@m2/text';
import { readRegister } from '@m2/tree';
import { parseRecords, readRecords, type YamlRecord } from './yaml-file.js';

export const VERDICTS = ['faithful', 'faithful-with-conventions', 'not-faithful'] as const;
/** The ways in which a formal statement can miss its informal one. */
export const MISMATCH_CLASSES = {
  'M-hyp-missing': 'a hypothesis is missing',
  'M-hyp-extra': 'a hypothesis is added',
  'M-quant': 'a quantifier is wrong, or out of order',
  'M-vacuous': 'the hypotheses cannot hold',
  'M-junk': 'it leans on a junk value, such as 1 / 0 = 0',
  'M-def': 'a definition is not the one that is meant',
  'M-type': 'a variable has the wrong type',
  'M-conv': 'it follows another convention',
  'M-weak': 'it is only a special case',
  'M-strong': 'it says more, and is false',
  'M-context': 'it depends on a local context',
  'M-tamper': 'something in it was redefined',
} as const;

const REQUIRED = ['id', 'reviewer', 'decl', 'statement_hash', 'type_hash', 'verdict'];

/** A person's judgement that a Lean declaration says what a node says. */
export interface Review {
  readonly id: string;
  /** Of the node, from the name of the file. */
  readonly tag: string;
  readonly reviewer: string;
  readonly decl: string;
  /** What `registers/bindings.reg` says that the declaration has been renamed to since. Absent if nothing. */
  readonly laterNames?: readonly string[];
  readonly statementHash: string;
  readonly typeHash: string;
  /** Empty in a review that was written without one. */
  readonly closureHash: string;
  readonly verdict: (typeof VERDICTS)[number];
  /** These three are as written, and empty when absent. */
  readonly date: string;
  readonly class: string;
  readonly notes: string;
  /** How long it took, if the reviewer said. */
  readonly minutes?: number;
  readonly conventions: readonly string[];
  /** The definitions that the reviewer read. */
  readonly covers: readonly string[];
  /** Where it is written. */
  readonly path: string;
  readonly line: number;
  readonly col: number;
}

/** All that decides whether a review counts, besides the nodes and Lean. */
export interface ReviewRecords {
  /** By id. */
  readonly reviews: ReadonlyMap<string, Review>;
  /** The affiliations of each registered reviewer, by login in lower case. */
  readonly reviewers: ReadonlyMap<string, readonly string[]>;
  /** Who wrote each Lean binding, in lower case, by `TAG DECLARATION`. */
  readonly authors: ReadonlyMap<string, readonly string[]>;
  /** What could not be read. A review with a finding does not count. */
  readonly findings: readonly Finding[];
}

/** With `tags`, only the files of those nodes are read. */
export function readReviews(root: string, tags?: ReadonlySet<string>): ReviewRecords {
  const { files, skipped } = walkFiles(root, 'reviews');
  const problems = [...skipped];
  const reviews = new Map<string, Review>();
  const seen = new Set<string>();
  const isWanted = (file: string) =>
    file.endsWith('.yaml') && tags?.has(posix.basename(file, '.yaml')) !== false;
  for (const path of files.filter(isWanted)) {
    const read = readRecords(root, path, 'reviews');
    problems.push(...read.problems);
    for (const record of read.records) {
      const review = reviewOf(record, path);
      const report = (message: string) =>
        problems.push({
          path,
          line: record.line,
          col: record.col,
          message,
          remedy: 'See spec/reviews.md.',
        });
      if (typeof review === 'string') report(review);
      else if (seen.has(review.id)) {
        reviews.delete(review.id);
        report(`another review has the id ${review.id}, so neither counts`);
      } else {
        seen.add(review.id);
        reviews.set(review.id, review);
      }
    }
  }
  const [reviewers, bindings] = [readRegister(root, 'reviewers'), readRegister(root, 'bindings')];
  const findings = problems.map((problem) => ({ ...problem, rule: 'V01' }));
  return {
    reviews: withLaterNames(reviews, bindings.records),
    reviewers: affiliationsOf(reviewers.records),
    authors: authorsOf(bindings.records),
    findings: sortFindings([...findings, ...reviewers.findings, ...bindings.findings]),
  };
}

/** Whether a review is of this declaration, under its name then or a later one. Its hashes say if it still holds. */
export function isReviewOf({ decl, laterNames }: Pick<Review, 'decl' | 'laterNames'>, name: string): boolean {
  return decl === name || laterNames?.includes(name) === true;
}

/** The readable reviews in the text of one file, such as an earlier version of it. */
export function parseReviews(text: string, path: string): Review[] {
  const reviews = parseRecords(text, path, 'reviews').records.map((record) => reviewOf(record, path));
  return reviews.filter((review) => typeof review !== 'string');
}

/** Returns what is wrong, if anything is. */
function reviewOf({ fields, line, col }: YamlRecord, path: string): Review | string {
  const text = (key: string) => {
    const value = fields.get(key);
    return typeof value === 'string' ? value : '';
  };
  const absent = REQUIRED.filter((key) => text(key) === '');
  if (absent.length > 0) return `the review lacks ${listOf(absent)}`;
  const verdict = VERDICTS.find((known) => known === text('verdict'));
  if (!verdict) return `the verdict ${quote(text('verdict'))} is not ${listOf(VERDICTS, 'or')}`;
  if (verdict === 'faithful-with-conventions' && !fields.get('conventions')?.length)
    return 'the review names no conventions';
  return {
    id: text('id'),
    tag: posix.basename(path, '.yaml'),
    reviewer: text('reviewer'),
    decl: text('decl'),
    statementHash: text('statement_hash'),
    typeHash: text('type_hash'),
    closureHash: text('closure_hash'),
    verdict,
    date: text('date'),
    class: text('class'),
    notes: text('notes'),
    ...(Number(text('minutes')) > 0 && { minutes: Number(text('minutes')) }),
    conventions: [fields.get('conventions') ?? []].flat(),
    covers: [fields.get('covers') ?? []].flat(),
    path,
    line,
    col,
  };
}

function affiliationsOf(records: readonly { reviewer: string; affiliations: string }[]) {
  const found = new Map<string, string[]>();
  for (const { reviewer, affiliations } of records) {
    const login = reviewer.toLowerCase();
    found.set(login, [...(found.get(login) ?? []), ...affiliations.split(',').filter(Boolean)]);
  }
  return found;
}

function withLaterNames(
  reviews: ReadonlyMap<string, Review>,
  records: readonly Record<'tag' | 'old' | 'new' | 'cause', string>[],
) {
  const successors = new Map<string, string[]>();
  for (const { tag, old, new: decl, cause } of records)
    if (cause === 'rename' || cause === 'refactor')
      successors.set(`${tag} ${old}`, [...(successors.get(`${tag} ${old}`) ?? []), decl]);
  const followed = (review: Review): Review => {
    const names = new Set([review.decl]);
    for (const name of names)
      for (const next of successors.get(`${review.tag} ${name}`) ?? []) names.add(next);
    return names.size > 1 ? { ...review, laterNames: [...names].slice(1) } : review;
  };
  return new Map(Array.from(reviews, ([id, review]) => [id, followed(review)]));
}

/** A rename or a refactor leaves the binding its earlier author's work. */
function authorsOf(records: readonly Record<'tag' | 'old' | 'new' | 'cause' | 'author', string>[]) {
  const found = new Map<string, string[]>();
  for (const { tag, old, new: decl, cause, author } of records) {
    const isKept = cause === 'rename' || cause === 'refactor';
    const authors = (isKept && found.get(`${tag} ${old}`)) || (author ? [author.toLowerCase()] : []);
    found.set(`${tag} ${decl}`, [...new Set([...(found.get(`${tag} ${decl}`) ?? []), ...authors])]);
  }
  return found;
}
