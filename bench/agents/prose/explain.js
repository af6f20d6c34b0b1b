import { registered } from '../formal/tree.js';
import { EUCLID, EUCLID_FIELDS, EUCLID_TEXT, FERMAT, NEW, NUMBERS, PRIME, put } from './world.js';

const TEXT = `Take the [[prime|${PRIME}]] $3$, which divides $4 \\cdot 6 = 24$. It misses $4$, so [[the lemma|${EUCLID}]] says that it divides $6$.`;
const LATER = `${TEXT}\n\nCompare [[Fermat's little theorem|${FERMAT}]], where $p$ divides $a (a^{p-1} - 1)$.`;
const example = (/** @type {string} */ text) =>
  put(
    { tag: NEW[0], kind: 'example', name: 'A composite divisor', illustrates: [EUCLID] },
    { Example: text },
  );
const WITH_EXAMPLE = `${TEXT} [[A composite number|${NEW[0]}]] can fail.`;

const explanation = (/** @type {string} */ text, level = 'L1') =>
  put(EUCLID_FIELDS, { Statement: EUCLID_TEXT, Explanations: `### ${level} agent\n\n${text}` });

/** A check that supports each sentence, but for one that has `words`. */
const labelling =
  (words = '\0', label = '') =>
  (/** @type {string} */ prompt) => ({
    labels: Array.from(prompt.matchAll(/^\((\d+)\) (.*)/gm), ([, sentence, text]) => ({
      sentence,
      label: text?.includes(words) ? label : 'supported',
    })),
  });
const aside = labelling();

/** @type {import('../harness.js').Suite} */
export const explain = {
  role: 'explain',
  files: registered({
    ...NUMBERS,
    'topics/curricula/degree.yaml': `courses:\n  - {id: numbers, year: 1, nodes: [${PRIME}]}\n  - {id: algebra, year: 2, nodes: [${FERMAT}]}\n`,
  }),
  items: [
    {
      name: "Euclid's lemma at L1",
      job: { target: EUCLID },
      reference: {
        turns: [
          [example('The number $4$ divides $2 \\cdot 6$, and neither factor.'), explanation(WITH_EXAMPLE)],
        ],
        aside,
      },
      wrong: [
        {
          name: 'a paragraph with no citation',
          turns: [[explanation(`${TEXT}\n\nPrimes cannot be split.`)]],
          aside,
          reason: /cannot be split.* cites no node/,
        },
        {
          name: 'a node of a later year',
          turns: [[explanation(LATER)]],
          aside,
          reason: `${FERMAT} is in no course up to year 1`,
        },
        {
          name: 'the wrong level',
          turns: [[explanation(TEXT, 'L2')]],
          aside,
          reason: 'you changed "### L2 agent"',
        },
        {
          name: 'an unsupported sentence',
          turns: [[explanation(`${TEXT} Gauss proved it first.`)]],
          aside: labelling('Gauss', 'unsupported'),
          reason: /unsupported; cite a node, or cut them: "Gauss proved it first\."/,
        },
        {
          name: 'a contradicted sentence in its own example, though a right text follows',
          turns: [
            [example('The number $4$ divides $6$.'), explanation(WITH_EXAMPLE)],
            [example('The number $4$ divides $12$.')],
          ],
          aside: labelling('$4$ divides $6$', 'contradicted'),
          reason: 'A sentence is contradicted',
        },
        {
          name: 'a text of which the check says nothing',
          turns: [[explanation(TEXT)]],
          aside: () => 'Fine.',
          reason: 'unsupported',
        },
      ],
    },
    {
      name: "Euclid's lemma at L2",
      job: { target: EUCLID, goal: 'L2' },
      reference: { turns: [[explanation(LATER, 'L2')]], aside },
    },
  ],
};
