import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildTree, openBuild } from '@m2/build';
import { LAKE, nodeFile, registered } from '../formal/tree.js';
import { EUCLID, judging, NUMBERS, records, UNIT } from './world.js';

/** @param {string} record @param {string} edge @returns {import('../harness.js').Call} */
const propose = (record, edge) => [
  'propose_edge',
  { record, edge, note: 'Both are about a prime that divides a product.' },
];
/** @param {string} decl @returns {import('../harness.js').Call} */
const bind = (decl) => ['bind_mathlib', { decl }];
const aside = judging('same');

/** @type {import('../harness.js').Suite} */
export const align = {
  role: 'align',
  files: registered({
    ...NUMBERS,
    ...records('wikidata', [
      { id: 'Q1', title: "Euclid's lemma", text: 'a prime divisor of a product divides a factor' },
      { id: 'Q2', title: "Euclid's theorem", text: 'there are infinitely many primes' },
      {
        id: 'Q3',
        title: "Gauss's lemma",
        text: 'a divisor of a product that is coprime to one factor divides the other',
      },
    ]),
    ...records('arxiv', [
      { id: '2401.00001', kind: 'paper', title: 'A short proof that a prime divides a factor' },
    ]),
    ...records('mathlib', [{ id: 'Nat.Prime.dvd_mul' }]),
    'registers/crosswalk.reg': `${EUCLID} same_as wikidata Q2 rejected github:LOGIN 2026-01-05 -\n`,
  }),
  items: [
    {
      name: "Euclid's lemma on Wikidata",
      job: { target: EUCLID },
      reference: {
        turns: [
          [
            ['find_records', { query: 'Euclid lemma' }],
            ['record', { record: 'wikidata:Q1' }],
            propose('wikidata:Q1', 'same_as'),
          ],
        ],
        aside,
      },
      isRight: ({ summary }) => summary.files.includes('queues/align/wikidata.jsonl') && !summary.auto_merge,
      wrong: [
        {
          name: 'no change',
          turns: [[propose('wikidata:Q1', 'same_as'), ['withdraw_edge', { record: 'wikidata:Q1' }]]],
          aside,
          reason: 'No edge is proposed',
        },
        {
          name: 'same_as to Mathlib',
          turns: [[propose('mathlib:Nat.Prime.dvd_mul', 'same_as')]],
          aside,
          reason: 'meets Mathlib through a binding',
        },
        {
          name: 'same_as to a paper',
          turns: [[propose('arxiv:2401.00001', 'same_as')]],
          aside,
          reason: 'a paper is not the same',
        },
        {
          name: 'aligned to what is no paper',
          turns: [[propose('wikidata:Q1', 'aligned')]],
          aside,
          reason: 'only a paper of arXiv or zbMATH Open',
        },
        {
          name: 'an edge that a person rejected',
          turns: [[propose('wikidata:Q2', 'same_as')]],
          aside,
          reason: 'github:LOGIN rejected it',
        },
        {
          name: 'same_as to a generalisation',
          turns: [[propose('wikidata:Q3', 'same_as')]],
          aside: judging('close'),
          reason: 'close, which does not do for same_as',
        },
        {
          name: 'close_to another result',
          turns: [[propose('wikidata:Q2', 'close_to')]],
          aside: judging('different'),
          reason: 'different, which does not do for close_to',
        },
      ],
    },
    {
      name: 'a paper, and a generalisation',
      job: { target: EUCLID },
      reference: {
        turns: [
          [propose('arxiv:2401.00001', 'aligned'), propose('wikidata:Q3', 'same_as')],
          [propose('wikidata:Q3', 'close_to')],
        ],
        aside: judging('close'),
      },
    },
  ],
};

/** Lean's own library stands in for Mathlib, and the hash of the type comes from a real build. @type {import('../harness.js').Suite} */
export const alignBindings = {
  role: 'align',
  needsLean: true,
  files: registered({
    ...LAKE,
    'lean/Suite.lean': 'theorem Suite.one_mul (n : Nat) : 1 * n = n := by omega\n',
    ...nodeFile(UNIT, {
      name: 'One is a left unit',
      text: 'For each natural number $n$, $1 \\cdot n = n$.',
      decls: ['Suite.one_mul'],
    }),
  }),
  async prepare(root, { lean, configDir }) {
    await buildTree(root, { lean, configDir, cacheDir: lean.cacheDir });
    const build = await openBuild(root);
    const type_hash = build.store.status(UNIT).bindings[0]?.type_hash;
    build.store.close();
    const list = [
      { id: 'Nat.one_mul', type_hash },
      { id: 'Nat.mul_one', type_hash: `blake3:${'0'.repeat(64)}` },
    ];
    for (const [path, text] of Object.entries(records('mathlib', list))) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
  },
  items: [
    {
      name: 'a declaration of the same type',
      job: { target: UNIT },
      reference: { turns: [[bind('Nat.one_mul')]] },
      isRight: ({ summary }) => summary.auto_merge !== undefined,
      wrong: [
        {
          name: 'a declaration of another type',
          turns: [[bind('Nat.mul_one')]],
          reason: 'has the type hash of none',
        },
      ],
    },
  ],
};
