import { mscCodesIn } from '@m2/msc';
import { readJsonLines } from '@m2/records';
import { monthOf } from './plane.js';

interface Metadata {
  readonly id: string;
  readonly title?: string;
  readonly categories?: readonly string[];
  readonly msc_class?: unknown;
  readonly msc?: unknown;
  readonly versions?: unknown;
}

export interface PaperFacts {
  readonly title: string | undefined;
  readonly msc: readonly string[];
  /** Of the version that was asked for. */
  readonly licence: string;
}

const LICENCES = new Map([
  ['cc0', 'CC0-1.0'],
  ...['by', 'by-sa', 'by-nc-sa', 'by-nc-nd'].map(
    (terms) => [`cc-${terms}`, `CC-${terms.toUpperCase()}-4.0`] as const,
  ),
  ['arxiv-1.0', 'LicenseRef-arxiv-1.0'],
]);

/** The main MSC class of each category, for a paper that gives no codes. */
const CLASSES = new Map(
  `AC13 AG14 AP35 AT55 CA26 CO05 CT18 CV30 DG53 DS37 FA46 GM00 GN54 GR20 GT57 HO01 IT94 KT19 LO03 MG52 MP81 NA65 NT11
   OA46 OC49 PR60 QA17 RA16 RT20 SG53 SP47 ST62`
    .split(/\s+/)
    .map((pair) => [`math.${pair.slice(0, 2)}`, `${pair.slice(2)}-XX`]),
);

/** Reads the metadata plane a month at a time. A paper that it lacks has no licence, and so gives no text. */
export function factsFinder(corpus: string): (id: string, version: string) => PaperFacts {
  let [month, papers] = ['' as string | undefined, new Map<string, Metadata>()];
  return (id, version) => {
    if (monthOf(id) !== month) {
      month = monthOf(id);
      const shape = { id: 'text', title: 'text?', categories: 'texts?' } as const;
      const lines = readJsonLines<Metadata>(corpus, `metadata/${month}.jsonl`, {
        shape,
        remedy: 'Restore the file from git.',
      });
      papers = new Map(Array.from(lines, ({ value }) => [value.id, value]));
    }
    const { title, categories = [], msc_class, msc, versions } = papers.get(id) ?? {};
    const own = mscCodesIn([msc_class, msc].flat().join(' '));
    const named = [versions].flat().find((each) => String(Object(each).version) === version);
    return {
      title,
      msc: own.length > 0 ? own : [...new Set(categories.flatMap((category) => CLASSES.get(category) ?? []))],
      licence: LICENCES.get(String(Object(named).licence).replace(/(?<=^cc.*)-\d\.\d$/, '')) ?? 'NOASSERTION',
    };
  };
}
