import { scanBody } from '@m2/node';
import { isPerson } from '@m2/records';
import { positionFinder, quote } from '@m2/text';
import type { Check } from './check.js';

const NOUNS = 'statement|definition|proof|theorem|lemma|proposition|corollary|claim|axiom|conjecture';
/** A heading, or the first word of a paragraph, as a book sets it before a result. */
const OPENS_MATHEMATICS = new RegExp(
  `^(?:#+ +|[ >]*[*_]*)(?:${NOUNS})(?: \\d[\\d.]*| \\([^)\\n]*\\))?[*_]*(?:[.:](?!\\d)|$)`,
  'im',
);

export const glue: Check = {
  id: 'PC7',
  title: 'The glue has no mathematics, and a person answers for it',
  *run({ volume }) {
    for (const [index, { text, file, place, writer, run, confirmed }] of volume.glueTexts.entries()) {
      const within = (offset: number) => (file ? { ...place, ...positionFinder(text)(offset) } : place);
      const remedy = 'Put it in a node, and link to that.';
      const formula = scanBody(text).formulas.find(({ closed }) => closed);
      if (formula)
        yield { ...within(formula.start), message: `the glue has the formula ${quote(formula.tex)}`, remedy };
      const result = OPENS_MATHEMATICS.exec(text);
      if (result)
        yield {
          ...within(result.index),
          message: 'the glue has a statement, a definition or a proof',
          remedy,
        };

      const entry = volume.at('glue', index);
      if (writer === undefined)
        yield { ...entry, message: 'the glue has no writer', remedy: 'Add "writer: github:LOGIN".' };
      else if ((run !== undefined || !isPerson(writer)) && !isPerson(confirmed ?? '')) {
        yield {
          ...entry,
          message: `the glue is by ${run ? 'an agent' : `${quote(writer)}, which is not a person's id`}, and no person has confirmed it`,
          remedy: 'Read it, and add "confirmed: github:LOGIN".',
        };
      }
    }
  },
};
