import { M2Error } from '@m2/diagnostics';
import { pagePath, pagesIn } from '../corpus/paths.js';
import { attempt, type Failure } from '../corpus/run.js';
import { markdownTable, writeText } from '../corpus/text-files.js';
import { type Census, readCensus } from '../extract/census.js';
import { countCues, cueTable } from '../extract/save.js';
import { type Selection, selected } from './selection.js';

const REPORT_PATH = 'reports/census.md';

export interface CensusReport {
  readonly articles: number;
  readonly objects: number;
  readonly strengths: Readonly<Record<Census['strength'], number>>;
  readonly cues: readonly { type: string; cues: number; objects: number; waived: number; open: number }[];
  /** The cues with neither an object nor a waiver. */
  readonly open: readonly { path: string; line: number; type: string; label: string }[];
  readonly failures: readonly Failure[];
}

/** Adds up the stored censuses. Of the whole corpus, it also writes `reports/census.md`. */
export async function takeCensus(
  root: string,
  selection: Pick<Selection, 'pages'> = {},
): Promise<CensusReport> {
  const pages = selected(root, pagesIn(root, 'wikitext'), selection, 'content/wikitext');
  if (pages.length === 0)
    throw new M2Error('unavailable', 'the corpus holds no article yet', { remedy: 'Run: m2 wp fetch' });
  const all: Census[] = [];
  const failures: Failure[] = [];
  for (const page of pages) {
    await attempt(failures, page, () => {
      const census = readCensus(root, page);
      if (!census) throw new M2Error('not_found', 'it has no census: run m2 wp extract');
      all.push(census);
    });
  }
  const count = (strength: string) => all.filter((census) => census.strength === strength).length;
  const strengths = { weak: count('weak'), normal: count('normal'), strong: count('strong') };
  const cues = countCues(all);
  const open = all.flatMap(({ page, cues }) =>
    cues.flatMap(({ object, waiver, line, type, label }) =>
      object || waiver ? [] : { path: pagePath('wikitext', page), line, type, label },
    ),
  );
  if (!selection.pages?.length) {
    const tables = [
      markdownTable(['Strength', 'Articles'], Object.entries(strengths)),
      cueTable(cues),
      ...(open.length > 0
        ? [
            markdownTable(
              ['Open cue at', 'Cue', 'Label'],
              open.map(({ path, line, type, label }) => [`${path}:${line}`, type, label]),
            ),
          ]
        : []),
    ];
    writeText(root, REPORT_PATH, `# Census\n\n${tables.join('\n\n')}\n`);
  }
  return {
    articles: all.length,
    objects: all.reduce((sum, { objects }) => sum + objects, 0),
    strengths,
    cues,
    open,
    failures,
  };
}
