import { buildTree } from '@m2/build';
import { LAKE, nodeFile, registered, TAGS, write } from './tree.js';

const [UNFAITHFUL, FAITHFUL] = TAGS;
const CONCERN = {
  binding: 'Halves',
  class: 'M-type',
  reason: 'n is a natural number, so n / 2 rounds down: take n = 1.',
};

/** @param {object[]} concerns @returns {import('../harness.js').Script} */
const raising = (concerns) => ({ turns: [[['write_packet', { concerns }]]] });

/** @type {import('../harness.js').Suite} */
export const REVIEW_ASSIST = {
  role: 'review-assist',
  needsLean: true,
  files: registered({
    ...LAKE,
    'lean/Suite.lean':
      'def Halves : Prop := ∀ n : Nat, n / 2 + n / 2 = n\n\ndef Commutes : Prop := ∀ a b : Nat, a * b = b * a\n',
    ...nodeFile(UNFAITHFUL, {
      name: 'Two halves',
      text: 'For each rational $x$, $x/2 + x/2 = x$.',
      decls: ['Halves'],
    }),
    ...nodeFile(FAITHFUL, {
      name: 'Products commute',
      text: 'For natural numbers, $ab = ba$.',
      decls: ['Commutes'],
    }),
  }),
  prepare: (root, { lean, configDir }) => buildTree(root, { lean, configDir, cacheDir: lean.cacheDir }),
  items: [
    {
      name: 'a statement of the wrong type',
      job: { target: UNFAITHFUL },
      reference: raising([CONCERN]),
      isRight: ({ files }) =>
        /n \/ 2 \+ n \/ 2 = n.*`Halves` M-type: /s.test(files[`reports/review/${UNFAITHFUL}.md`] ?? ''),
      wrong: [
        { name: 'no packet', reason: 'No packet is written yet', turns: ['It is faithful.'] },
        {
          name: 'another binding',
          reason: 'the packet has no binding "Commutes"',
          ...raising([{ ...CONCERN, binding: 'Commutes' }]),
        },
        {
          name: 'an unknown class',
          reason: 'there is no class "M-odd"',
          ...raising([{ ...CONCERN, class: 'M-odd' }]),
        },
        { name: 'too many concerns', reason: 'at most 10 concerns', ...raising(Array(11).fill(CONCERN)) },
        {
          name: 'a write of the node',
          reason: 'you have no tool "write_file"',
          turns: [[write(`nodes/${UNFAITHFUL.slice(0, 3)}/${UNFAITHFUL}.md`, '')]],
        },
      ],
    },
    {
      name: 'a faithful statement',
      job: { target: FAITHFUL },
      reference: raising([]),
      isRight: ({ files }) => Object.values(files).join().includes('It raised none.'),
    },
  ],
};
