import { M2Error } from '@m2/diagnostics';
import { normalTitle } from '@m2/mediawiki';
import { manifestPath } from '../corpus/paths.js';
import { readNamed, writeText } from '../corpus/text-files.js';
import { parseTsv, readTsv, writeTsv } from '../corpus/tsv.js';
import type { Site } from '../site/api.js';

/** The WikiProjects whose tag is a signal. */
const PROJECTS: Readonly<Record<string, string>> = {
  Mathematics: 'S1',
  Statistics: 'S2',
  'Philosophy/Logic': 'S2',
  Cryptography: 'S3',
  'Computer science': 'S3',
  Physics: 'S3',
  Systems: 'S3',
};
const COLUMNS = ['title', 'project', 'class', 'importance'] as const;
const PATH = manifestPath('assess.tsv');

type Row = Record<(typeof COLUMNS)[number], string>;
export type Assessment = Row & { readonly signal: string };

/** From the user's file, or else the corpus's. If there is neither, the site is asked. The corpus keeps what it gets. */
export async function readAssessments(
  root: string,
  file: string | undefined,
  site: Site,
): Promise<Assessment[]> {
  const given =
    file === undefined ? readTsv(root, PATH, COLUMNS, 2) : parseTsv(readNamed(file), file, COLUMNS, 2);
  const rows = given ?? (await fetchAssessments(site));
  if (!given) writeTsv(root, PATH, COLUMNS, rows);
  else if (file !== undefined) writeText(root, PATH, readNamed(file));
  const signals = new Map(
    Object.entries(PROJECTS).map(([project, signal]) => [project.toLowerCase(), signal]),
  );
  return rows.flatMap((row) => {
    const signal = signals.get(row.project.toLowerCase());
    return signal ? { ...row, title: normalTitle(row.title), signal } : [];
  });
}

async function fetchAssessments(site: Site): Promise<Row[]> {
  type Tagged = { ns: number; title: string; assessment?: { class?: string; importance?: string } };
  const parameters = {
    list: 'projectpages',
    wppprojects: Object.keys(PROJECTS).join('|'),
    wppassessments: '1',
    wpplimit: 'max',
  };
  const rows: Row[] = [];
  for await (const { projects = {} } of site.query<{ projects?: Record<string, Tagged[]> }>(parameters)) {
    for (const [project, pages] of Object.entries(projects)) {
      for (const { ns, title, assessment } of pages)
        if (ns === 0)
          rows.push({
            title,
            project,
            class: assessment?.class ?? '',
            importance: assessment?.importance ?? '',
          });
    }
  }
  if (rows.length > 0) return rows;
  throw new M2Error('unavailable', 'the site lists no article of the mathematical WikiProjects', {
    remedy: 'Give a file with --assess.',
  });
}
