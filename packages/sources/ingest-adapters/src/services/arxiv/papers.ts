import type { Adapter, Item } from '@m2/ingest';
import { plainTitle } from '../../tex.js';
import { listAt, textAt, textsAt } from '../../values.js';
import { objectsIn } from '../json-lines.js';
import { CORPUS, HOME, isMathematics, LICENCES_AT, mscCodesIn, PAPER_ID, spdxOf } from './fields.js';

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

/** Reads the monthly files of tamnd/arxiv, and arXiv's own file of metadata, whose fields differ a little. */
export const arxiv: Adapter = {
  source: {
    id: 'arxiv',
    name: 'arXiv',
    kind: 'paper-index',
    home: HOME,
    licence: 'CC0-1.0',
    licenceAt: LICENCES_AT,
    per_item_licence: true,
    authored: 'human',
    channel: 'git',
    attribution: `arXiv, ${HOME}. The metadata is CC0, and each paper has its own licence`,
  },
  name: 'arxiv/1',
  url: CORPUS.archive,
  reads: (path) => /^(?:metadata\/\d{4}\.jsonl|[^/]+\.jsonl|arxiv[^/]*\.json)$/i.test(path),
  // No paper leaves arXiv, so one that is missing is of a month that was not given.
  isPartial: true,
  *read(snapshot) {
    for (const path of snapshot.files) {
      for (const { value, line } of objectsIn(snapshot, path)) {
        const id = textAt(value, 'id');
        const categories = textsAt(value, 'categories').flatMap((each) => each.split(/\s+/));
        if (!PAPER_ID.test(id)) snapshot.report(path, line, 'the paper has no arXiv id');
        else if (isMathematics(categories)) yield paperOf(id, categories, value);
      }
    }
  },
};

function paperOf(id: string, categories: readonly string[], paper: unknown): Item {
  const versions = listAt(paper, 'versions');
  const doi = textAt(paper, 'doi').match(/10\.\d+\/\S*[^\s,;]/g) ?? [];
  return {
    id,
    kind: 'paper',
    title: textAt(paper, 'title'),
    locator: `ax://paper/${id}`,
    url: `${HOME}/abs/${id}`,
    authors: authorsOf(paper).map(plainTitle),
    date: dayOf(textAt(versions[0], 'created')),
    msc: mscCodesIn(['msc_class', 'msc-class', 'msc'].flatMap((key) => textsAt(paper, key)).join(' ')),
    // A further DOI is of an erratum or a sequel.
    ids: { doi: doi.slice(0, 1) },
    related: { doi: doi.slice(1) },
    extra: { categories, versions: versions.length },
    licence: spdxOf(textAt(versions.at(-1), 'licence') || textAt(paper, 'license')),
  };
}

function authorsOf(paper: unknown): string[] {
  const parsed = listAt(paper, 'authors_parsed').filter(Array.isArray);
  if (parsed.length > 0)
    return parsed.map(([surname, forename, suffix]) => [forename, surname, suffix].join(' '));
  return listAt(paper, 'authors').map(
    (author) =>
      textAt(author) || ['forename', 'surname', 'suffix'].map((key) => textAt(author, key)).join(' '),
  );
}

/** From ISO 8601, or from `Mon, 2 Apr 2007 19:18:42 GMT`. */
function dayOf(time: string): string | undefined {
  const [, day, month = '', year] = /(\d\d?) ([A-Z][a-z]{2}) (\d{4})/.exec(time) ?? [];
  if (!day) return /^\d{4}-\d\d-\d\d/.exec(time)?.[0];
  return `${year}-${String(MONTHS.indexOf(month) / 3 + 1).padStart(2, '0')}-${day.padStart(2, '0')}`;
}
