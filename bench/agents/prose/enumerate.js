import { registered } from '../formal/tree.js';
import { lines, NUMBERS, TWIN } from './world.js';

const ROW = {
  id: TWIN,
  mentions: ['m2://rec/book/compact'],
  kind: 'concept',
  name: 'Compact space',
  msc: ['54D30'],
  layer: 'textbook',
  spread: 1,
};
const KNOWN = {
  kind: 'concept',
  name: 'A compact space',
  statement: 'Each open cover has a finite subcover.',
};
const TUBE = {
  kind: 'statement',
  name: 'Tube lemma',
  statement: 'If Y is compact, an open set around a slice of X × Y contains a tube around it.',
  prerequisites: ['Compact space'],
  sources: ['wikipedia:Tube_lemma'],
};

/** @param {object[]} items @returns {import('../harness.js').Call[]} */
const list = (...items) => [['list_items', { items }]];

/** @type {import('../harness.js').Suite} */
export const enumerate = {
  role: 'enumerate',
  files: registered({ ...NUMBERS, [`records/inventory/${TWIN.slice(0, 3)}.jsonl`]: lines([ROW]) }),
  items: [
    {
      name: 'compactness for undergraduates',
      job: { target: '54D30/undergraduate' },
      reference: { turns: [list(KNOWN), list(KNOWN, TUBE, { ...TUBE, name: 'The tube lemma' })] },
      isRight: ({ summary }) => summary.files.length > 0 && summary.auto_merge !== undefined,
      wrong: [
        {
          name: 'a name that the inventory has, also as an alias',
          turns: [list(KNOWN, { ...KNOWN, name: 'Bicompact space', aliases: ['compact space'] })],
          reason: 'Refused, as known already: "A compact space", "Bicompact space"',
        },
      ],
    },
  ],
};
