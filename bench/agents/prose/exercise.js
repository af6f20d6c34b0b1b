import { builtInSchema } from '@m2/node';
import { registered } from '../formal/tree.js';
import { FERMAT, NEW, NUMBERS, put } from './world.js';

const FIRST = {
  tag: /** @type {string} */ (NEW[0]),
  name: 'A power of two modulo seven',
  task: 'Find the remainder of $2^{50}$ on division by $7$.',
  answer: '$4$',
  solution: '1. The theorem gives $2^6 \\equiv 1$ modulo $7$.\n2. So $2^{50} \\equiv 2^2 = 4$.',
  uses: /** @type {string[]} */ ([FERMAT]),
};
const SECOND = {
  ...FIRST,
  tag: NEW[1],
  name: 'An inverse modulo eleven',
  task: 'Find the remainder of $3^9$ on division by $11$.',
  solution:
    '1. The theorem gives $3 \\cdot 3^9 \\equiv 1$ modulo $11$.\n2. Since $3 \\cdot 4 = 12$, the remainder is $4$.',
};

/** @param {typeof FIRST} exercise */
const asExercise = ({ task, answer, solution, ...fields }) =>
  put(
    { ...fields, kind: 'exercise', about: [FERMAT], difficulty: 2, math_group: 'A', check: 'exact' },
    { Exercise: task, Hint: 'Reduce the exponent.', Answer: answer, Solution: solution },
  );

/** @param {typeof FIRST} exercise */
const asExample = ({ task, answer, solution, ...fields }) =>
  put(
    { ...fields, kind: 'example' },
    {
      Example: task,
      Remarks: `Role: exercise. About: ${FERMAT}. Difficulty: 2. Group: A. Check: exact.\n\n### Hint\n\nReduce the exponent.\n\n### Answer\n\n${answer}\n\n### Solution\n\n${solution}`,
    },
  );

/** It solves the first exercise, and not the second. @param {string} prompt */
const aside = (prompt) => ({ answer: prompt.includes(FIRST.task) ? '4' : '5' });

/** @param {string} version @param {typeof asExercise} set @param {Record<string, string>} files @returns {import('../harness.js').Suite} */
const suiteAt = (version, set, files) => ({
  role: 'exercise',
  files: registered({ ...NUMBERS, ...files }),
  items: [
    {
      name: `two exercises at ${version}`,
      job: { target: FERMAT, goal: 'two exercises' },
      reference: { turns: [[set(FIRST), set(SECOND)]], aside },
      wrong: [
        {
          name: 'a solution that is not in steps',
          turns: [[set({ ...FIRST, solution: 'Reduce it.' })]],
          reason: 'has no Solution in numbered steps',
        },
        { name: 'no answer', turns: [[set({ ...FIRST, answer: '' })]], reason: 'has no Answer' },
        ...(version === 'node.v1'
          ? []
          : [
              {
                name: 'one too few',
                turns: [[set(FIRST)]],
                reason: 'asks for 2 exercises, and you have added 1',
              },
              {
                name: 'no use of the target',
                turns: [[set({ ...FIRST, uses: [] })]],
                reason: `does not have ${FERMAT} in "uses"`,
              },
              {
                name: 'a task out of style',
                turns: [[set(FIRST), set({ ...SECOND, task: 'Obviously, find $3^9$.' })]],
                reason: 'Y02',
              },
            ]),
      ],
    },
  ],
});

export const exercise = suiteAt('node.v2', asExercise, {});
export const oldExercise = suiteAt('node.v1', asExample, {
  'schema/node.v1.json': JSON.stringify(builtInSchema('node.v1').json),
});
