import { printsOf } from '@m2/copycheck';
import { registered } from '../formal/tree.js';
import {
  CITED,
  EUCLID,
  EUCLID_FIELDS,
  EUCLID_TEXT,
  judging,
  NEW,
  NUMBERS,
  node,
  PRIME,
  put,
  records,
  TWIN,
} from './world.js';

const RECORDED =
  'Suppose that we are handed any integer which is larger than one, and that we multiply together all of the positive integers lying strictly below it. Then the successor of this product is a multiple of the given integer precisely when the given integer happens to be prime.';
const OWN = 'An integer $n > 1$ is prime if and only if $n$ divides $(n-1)! + 1$.';
const url = 'https://example.org/bench/wilson';
const SOURCE = { url, locator: 'Theorem 4.2', mention: 'm2://rec/bench/wilson' };
const aside = judging('same');

const wilson = (/** @type {string} */ text, fields = {}) =>
  put(
    {
      tag: NEW[0],
      kind: 'statement',
      name: "Wilson's theorem",
      about: [PRIME],
      sources: [SOURCE],
      ...fields,
    },
    { Statement: text },
  );

/** @type {import('../harness.js').Suite} */
export const curate = {
  role: 'curate',
  files: registered({
    ...NUMBERS,
    ...node(
      { tag: TWIN, kind: 'statement', name: 'Primes divide a factor', ...CITED },
      { Statement: 'A prime that divides a product of two integers divides one of them.' },
    ),
    ...records('arxiv_results', [{ id: '2401.00001#3KH2', locator: 'Lemma 2', text: RECORDED }]),
    ...records('bench', [
      {
        id: 'wilson',
        title: "Wilson's theorem",
        locator: SOURCE.locator,
        url,
        text: RECORDED,
        prints: printsOf(RECORDED),
      },
    ]),
  }),
  items: [
    {
      name: "the record of Wilson's theorem",
      job: { target: 'bench:wilson' },
      reference: { turns: [[wilson(OWN)]], aside },
      wrong: [
        { name: 'a copy', turns: [[wilson(RECORDED)]], aside, reason: /copies (?:bench|arxiv_results):/ },
        {
          name: 'another locator',
          turns: [[wilson(OWN, { sources: [{ ...SOURCE, locator: 'Theorem 4.3' }] })]],
          aside,
          reason: 'names the record at its locator',
        },
        {
          name: 'the wrong kind',
          turns: [
            [put({ tag: NEW[0], kind: 'concept', name: 'Wilson', sources: [SOURCE] }, { Summary: OWN })],
          ],
          aside,
          reason: 'The record makes a statement',
        },
        {
          name: 'one direction only',
          turns: [[wilson('Each prime $p$ divides $(p-1)! + 1$.')]],
          aside: judging('close'),
          reason: 'finds the node close, and not the same',
        },
      ],
    },
    {
      name: 'a result in a paper',
      job: { target: 'arxiv_results:2401.00001#3KH2' },
      reference: {
        turns: [
          [
            wilson(OWN, {
              sources: [{ arxiv: '2401.00001', locator: 'Lemma 2', mention: 'ax://paper/2401.00001#3KH2' }],
            }),
          ],
        ],
        aside,
      },
    },
    {
      name: 'a node with no subject, and a duplicate',
      job: { target: EUCLID },
      reference: {
        turns: [
          [
            put(
              { ...EUCLID_FIELDS, msc: ['11A05'], about: [PRIME], aliases: ['euclids-lemma'] },
              { Statement: EUCLID_TEXT },
            ),
            ['propose_same', { tag: TWIN, note: 'It is the same in words.' }],
          ],
        ],
      },
      isRight: ({ summary }) => summary.files.includes('queues/dedup.jsonl'),
      wrong: [
        {
          name: 'a change of the statement',
          turns: [[put(EUCLID_FIELDS, { Statement: 'All is prime.' })]],
          reason: 'curate may not change "body.statement"',
        },
        {
          name: 'a duplicate of another kind',
          turns: [[['propose_same', { tag: PRIME, note: 'Primes.' }]]],
          reason: 'another live node of kind statement',
        },
      ],
    },
  ],
};
