import { listOf, quote } from '@m2/text';
import { at, type WikipediaRule } from './rule.js';

const STATES = ['listed', 'extracted', 'stopped'];
const REASONS = ['deleted', 'merged', 'excluded'];
const SURE = 0.9;

export const articleStates: WikipediaRule = {
  id: 'Y01',
  severity: 'hard',
  summary: 'Each Wikipedia article in scope has a state, and each stop a reason',
  explanation: `No article may drop out of [the corpus](wikipedia.md) unseen. A page is in \`scope.tsv\` once, as \`listed\`, \`extracted\` or \`stopped\`, and its files agree with that state. A row of \`stopped.tsv\` names a page of the scope list and the reason \`deleted\`, \`merged\` or \`excluded\`. A merged page names the page that it went into.

The style rules of \`m2 check --style\` also have the ids Y01 to Y04. They are another catalogue.`,
  countIn: (corpus) => corpus.scope().rows.length,
  *checkCorpus(corpus) {
    const [scope, stopped] = [corpus.scope(), corpus.stopped()];
    const faults = [...scope.faults, ...stopped.faults];
    if (faults.length > 0) return yield* faults;
    const [stops, stored] = [
      new Set(stopped.rows.map(({ page }) => page)),
      new Set(corpus.pages.map(({ page }) => page)),
    ];
    const listed = new Set<number>();
    for (const { page, state, line } of scope.rows) {
      const message = [
        listed.has(page) && `page ${page} is listed twice`,
        !STATES.includes(state) &&
          `page ${page} has ${state ? `the unknown state ${quote(state)}` : 'no state'}`,
        state === 'stopped' &&
          !stops.has(page) &&
          `page ${page} is stopped, and has no reason in stopped.tsv`,
        state === 'extracted' &&
          !stored.has(page) &&
          `page ${page} is extracted, and the corpus lacks its text`,
      ].find(Boolean);
      listed.add(page);
      if (message) yield { ...at(scope.path, line), message, remedy: 'Run: m2 wp scope' };
    }
    for (const { page, reason, target, line } of stopped.rows) {
      const place = at(stopped.path, line);
      if (!listed.has(page))
        yield { ...place, message: `page ${page} is not in the scope list`, remedy: 'Remove the row.' };
      if (!REASONS.includes(reason))
        yield {
          ...place,
          message: `${quote(reason)} is no reason to stop`,
          remedy: `Use ${listOf(REASONS, 'or')}.`,
        };
      if (reason === 'merged' && !/^\d+$/.test(target))
        yield {
          ...place,
          message: `page ${page} is merged into no page`,
          remedy: 'Write the id of that page under "target".',
        };
    }
  },
};

export const doubtfulRejections: WikipediaRule = {
  id: 'Y14',
  severity: 'soft',
  summary: 'No Wikipedia candidate with two signals is rejected in doubt',
  explanation: `Two signals seldom meet by chance. A candidate that has them, and the verdict \`not-math\` at a confidence under 0.9, needs a second look. Write the result in \`verdicts.tsv\`.`,
  countIn: (corpus) => corpus.candidates().rows.length,
  *checkCorpus(corpus) {
    const { path, rows, faults } = corpus.candidates();
    yield* faults;
    for (const { title, signals, verdict, confidence, line } of rows) {
      if (verdict !== 'not-math' || !signals.includes(',') || Number(confidence) >= SURE) continue;
      yield {
        ...at(path, line),
        message: `${quote(title)} has the signals ${signals}, and is rejected at ${confidence}`,
        remedy: 'Decide it in verdicts.tsv, and run: m2 wp scope',
      };
    }
  },
};
