import { quote } from '@m2/text';
import { at, type WikipediaRule } from './rule.js';

const EXTRACT = 'Run: m2 wp extract';
const FINDINGS: readonly unknown[] = ['broken-anchor', 'template-anchor'];
const MOST_DAYS = 60;
const DAY_MS = 86_400_000;

export const censusForEach: WikipediaRule = {
  id: 'Y02',
  severity: 'hard',
  summary: 'Each Wikipedia revision has its census and its objects',
  explanation: `Each file of \`content/wikitext/\` has a census and an objects file for the same page and revision, and the census names the version of the extractor. A file of the page that cannot be read is reported here too.`,
  *checkCorpus({ pages }) {
    for (const { page, revision, paths, faults, ...files } of pages) {
      yield* faults;
      for (const part of ['census', 'objects'] as const) {
        const file = files[part];
        if (!file && !faults.some(({ path }) => path === paths[part]))
          yield { ...at(paths.wikitext), message: `there is no ${paths[part]}`, remedy: EXTRACT };
        if (!file || revision === undefined || (file.page === page && file.revision === revision)) continue;
        const message = `this is of page ${file.page} at revision ${file.revision}, and the text is of ${page} at ${revision}`;
        yield { ...at(paths[part]), message, remedy: EXTRACT };
      }
    }
  },
};

export const everyCue: WikipediaRule = {
  id: 'Y03',
  severity: 'hard',
  summary: 'Each cue and pointer of a Wikipedia census has an object, or a reason for none',
  explanation: `A cue is a sign of an item, such as a theorem template or a heading "Proof". Each one names an object of the objects file, or a waiver: a built-in one, or one of \`waivers.yaml\` with its reason. Each incoming pointer names an object, or has the finding \`broken-anchor\` or \`template-anchor\`.`,
  *checkCorpus(corpus) {
    const waivers = corpus.waivers();
    yield* waivers.faults;
    const isWaiver = (id: string) => waivers.faults.length > 0 || waivers.rows.includes(id);
    for (const { census, objects, paths } of corpus.pages) {
      const refs = new Set<string | undefined>(objects?.refs);
      for (const { type, label, line, object, waiver } of census?.cues ?? []) {
        if ((object && refs.has(object)) || (waiver && isWaiver(waiver))) continue;
        const lack = waiver
          ? `the unknown waiver ${waiver}`
          : object
            ? `the object ${object}, which is not there`
            : 'no object';
        yield {
          ...at(paths.wikitext, line),
          message: `the ${type} ${quote(String(label))} has ${lack}`,
          remedy: `Map it in templates.yaml or headings.yaml, or give it a waiver in waivers.yaml. ${EXTRACT}`,
        };
      }
      for (const { from, anchor, object, finding } of census?.pointers ?? []) {
        if ((object && refs.has(object)) || FINDINGS.includes(finding)) continue;
        const message = `the pointer from ${quote(String(from))} to ${quote(String(anchor))} has no object and no finding`;
        yield { ...at(paths.census), message, remedy: EXTRACT };
      }
    }
  },
};

export const readingsAgree: WikipediaRule = {
  id: 'Y07',
  severity: 'soft',
  summary: "An article's wikitext and Parsoid's HTML agree",
  explanation: `The two readings are compared on the number of formulas, their TeX, the item templates and the sections. They may differ by 1 element or 2%, whichever is more. A larger gap means that a template makes something which the wikitext does not show. An article without HTML is not compared: run \`m2 wp parsoid\`, then \`m2 wp extract\`.`,
  countIn: ({ pages }) => pages.filter(({ census }) => census?.readings.length).length,
  *checkCorpus({ pages }) {
    for (const { differences, paths } of pages) {
      if (differences.length === 0) continue;
      const gaps = differences.map(({ measure, text, html }) => `${measure} ${text} against ${html}`);
      const remedy = 'Compare the two, and map the template that differs in templates.yaml.';
      yield { ...at(paths.census), message: `the wikitext and the HTML differ: ${gaps.join(', ')}`, remedy };
    }
  },
};

export const freshRevisions: WikipediaRule = {
  id: 'Y13',
  severity: 'soft',
  summary: "An article's revision of record is within 60 days of its newest settled one",
  explanation: `Both dates are in the article's metadata file. \`m2 wp refresh --check\` notes the newest settled revision, and \`m2 wp refresh\` moves the corpus on to it.`,
  countIn: ({ pages }) => pages.filter(({ dates }) => dates).length,
  *checkCorpus({ pages }) {
    for (const { page, dates, paths } of pages) {
      const days = dates?.settled ? (Date.parse(dates.settled) - Date.parse(dates.record)) / DAY_MS : 0;
      if (!(days > MOST_DAYS)) continue;
      const message = `the revision of record is ${Math.ceil(days)} days older than the newest settled one`;
      yield { ...at(paths.metadata), message, remedy: `Run: m2 wp refresh --page ${page}` };
    }
  },
};
