import { M2Error } from '@m2/diagnostics';
import { normalTitle } from '@m2/mediawiki';
import { compareBytes } from '@m2/text';
import { readStopped, writeCandidates, writeRedirects, writeScope } from '../corpus/manifests.js';
import { manifestPath } from '../corpus/paths.js';
import type { WorkOptions } from '../corpus/run.js';
import { markdownTable, readNamed, readText, titlesIn, writeText } from '../corpus/text-files.js';
import { openSite, type SiteOptions } from '../site/api.js';
import { type Assessment, readAssessments } from './assessments.js';
import { readCategoryTree, walkCategories } from './categories.js';
import { classify, isInScope, MARKS, readVerdicts } from './classify.js';
import { loadStore } from './load.js';
import { type Store, type StoredArticle, storePathOf, withStore } from './store.js';

export interface ScopeOptions extends WorkOptions, SiteOptions {
  /** Defaults to `work/scope.sqlite` in the corpus. */
  readonly store?: string | undefined;
  /** The dump's file, to load the store from. Or its date, such as `20261001`, which the store must have. */
  readonly dump?: string | undefined;
  /** The dump of the table `page_props`, for Wikidata items. */
  readonly props?: string | undefined;
  /** Files: a table of project tags, and two lists of titles. The corpus keeps each for later runs. */
  readonly assess?: string | undefined;
  readonly cited?: string | undefined;
  readonly wikidata?: string | undefined;
}

export interface ScopeReport {
  readonly dump: string;
  readonly loaded: boolean;
  readonly candidates: number;
  readonly inScope: number;
  readonly pending: number;
  /** The cited, classed and tagged titles that are no article of the dump. */
  readonly unknown: readonly string[];
}

const SIGNALS = {
  S1: 'Tagged by WikiProject Mathematics',
  S2: 'Tagged by Statistics or Logic',
  S3: 'Tagged by Cryptography, Computer science, Physics or Systems',
  S4: 'Cited by the tree',
  S5: 'Mathematics in Wikidata',
  S6: 'In the category tree',
  S7: 'Has a theorem or proof template, or many formulas',
  S8: 'Linked from a list or glossary of S1',
  S9: 'Linked from many articles of S1',
};
const MANY_FORMULAS = 20;
const MANY_LINKS = 10;

interface Candidate extends StoredArticle {
  readonly signals: Set<string>;
  readonly tags: Assessment[];
  depth?: number;
}

/** Writes the candidates, the scope list and their report. */
export async function buildScope(root: string, options: ScopeOptions = {}): Promise<ScopeReport> {
  const { dump, props } = options;
  const date = dump && /^\d{8}$/.test(dump) ? dump : undefined;
  if (props && (!dump || date))
    throw new M2Error('invalid', '--props is read with a dump', { remedy: 'Add --dump FILE.' });
  // All that a user wrote is read before the long work.
  const [tree, verdicts, stopped] = [readCategoryTree(root), readVerdicts(root), readStopped(root)];
  const [cited, classed] = [
    keptList(root, 'cited.txt', options.cited),
    keptList(root, 'wikidata.txt', options.wikidata),
  ];
  const path = storePathOf(root, options.store);
  if (!dump || date) await withStore(path, (store) => checkDate(store, date));
  const tags = await readAssessments(root, options.assess, openSite(options));
  const linking = new Set(tags.flatMap(({ signal, title }) => (signal === 'S1' ? title : [])));
  const loaded = dump !== undefined && !date && (await loadStore(path, { ...options, dump, props, linking }));

  return withStore(path, (store) => {
    const found = new Map<number, Candidate>();
    const mark = (article: StoredArticle | undefined, signal: string) => {
      if (!article || article.disambiguates) return undefined;
      const candidate = found.get(article.page) ?? { ...article, signals: new Set(), tags: [] };
      found.set(article.page, candidate);
      candidate.signals.add(signal);
      return candidate;
    };
    for (const tag of tags) {
      // A project tags redirects too, and says nothing by that of their targets.
      const article = store.resolve(tag.title);
      if (article?.title === tag.title) mark(article, tag.signal)?.tags.push(tag);
    }
    for (const title of cited) mark(store.resolve(title), 'S4');
    for (const title of classed) mark(store.resolve(title), 'S5');
    for (const [article, depth] of walkCategories(store, tree)) {
      const candidate = mark(article, 'S6');
      if (candidate) candidate.depth ??= depth;
    }
    for (const article of store.withMathematics(MANY_FORMULAS)) mark(article, 'S7');
    for (const [article, signal] of linkSignals(store, linking)) mark(article, signal);

    const rows = [...found.values()]
      .sort((a, b) => a.page - b.page)
      .map(({ page, title, signals, depth, tags }) => {
        const [main] = tags.sort((a, b) => compareBytes(a.signal + a.project, b.signal + b.project));
        return {
          ...{ page, title, state: '', signals: [...signals].sort().join(','), depth: String(depth ?? '') },
          ...(classify(signals, depth) ??
            verdicts.get(page) ?? { verdict: 'pending', confidence: '', by: '' }),
          projects: [...new Set(tags.map(({ project }) => project))].join(','),
          ...{ class: main?.class ?? '', importance: main?.importance ?? '' },
        };
      });
    const scope = rows.filter(({ verdict }) => isInScope(verdict));
    const pages = new Set(scope.map(({ page }) => page));
    writeCandidates(root, rows);
    // What the dump stopped and no longer lists is forgotten. A person's exclusion is kept.
    writeScope(
      root,
      scope,
      stopped.filter(({ page, reason }) => pages.has(page) || !['deleted', 'merged'].includes(reason)),
    );
    writeRedirects(
      root,
      scope.flatMap(({ page, title }) => store.redirectsTo(title).map((each) => ({ ...each, page }))),
    );
    const unknown = [...new Set([...cited, ...classed, ...tags.map(({ title }) => title)])].filter(
      (title) => !store.resolve(title),
    );
    writeText(root, 'reports/scope.md', reportOf(store.dump, rows, unknown));
    const pending = rows.filter(({ verdict }) => verdict === 'pending').length;
    return { dump: store.dump, loaded, candidates: rows.length, inScope: scope.length, pending, unknown };
  });
}

/** The corpus keeps the last list that it was given, or a run without the flag would drop those articles. */
function keptList(root: string, name: string, file: string | undefined): string[] {
  const text = file === undefined ? readText(root, manifestPath(name)) : readNamed(file);
  if (file !== undefined) writeText(root, manifestPath(name), text ?? '');
  return titlesIn(text ?? '').map(normalTitle);
}

function checkDate({ dump }: Store, date: string | undefined): void {
  if (date && date !== dump)
    throw new M2Error('refused', `the store is of the dump ${dump}, and not of ${date}`, {
      remedy: 'Give the file of that dump to --dump.',
    });
}

function* linkSignals(store: Store, linking: ReadonlySet<string>): Generator<[StoredArticle, string]> {
  const counts = new Map<number, number>();
  for (const source of linking) {
    const targets = store.linksFrom(source).flatMap((title) => store.resolve(title) ?? []);
    for (const [page, article] of new Map(targets.map((each) => [each.page, each]))) {
      if (/^(?:lists?|glossary|outline|index) of /i.test(source)) yield [article, 'S8'];
      counts.set(page, (counts.get(page) ?? 0) + 1);
      if (counts.get(page) === MANY_LINKS) yield [article, 'S9'];
    }
  }
}

function reportOf(
  dump: string,
  rows: readonly { signals: string; verdict: string }[],
  unknown: readonly string[],
): string {
  const verdicts = [...MARKS, 'pending'];
  const counts = (signal: string) =>
    verdicts.map(
      (each) => rows.filter(({ signals, verdict }) => verdict === each && signals.includes(signal)).length,
    );
  const table = markdownTable(
    ['Signal', 'Meaning', ...verdicts],
    [
      ...Object.entries(SIGNALS).map(([signal, meaning]) => [signal, meaning, ...counts(signal)]),
      ['Any', '', ...counts('')],
    ],
  );
  const absent =
    unknown.length > 0
      ? `\n${markdownTable(
          ['Not in the dump'],
          unknown.map((title) => [title]),
        )}\n`
      : '';
  return `# Scope\n\nThe candidates of the dump ${dump}, by signal and verdict.\n\n${table}\n${absent}`;
}
