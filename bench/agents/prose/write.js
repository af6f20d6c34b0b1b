import { registered } from '../formal/tree.js';
import {
  CITED,
  DEFINITION,
  EUCLID,
  EUCLID_FIELDS,
  EUCLID_TEXT,
  FERMAT,
  NEW,
  NUMBERS,
  node,
  PRIME,
  put,
} from './world.js';

const STEPS = [
  'Suppose that $p$ does not divide $a$. Then $\\gcd(p, a) = 1$, since $p$ is prime.',
  'So there are integers $x$ and $y$ with $px + ay = 1$.',
  'Then $b = pbx + aby$, and $p$ divides both terms.',
];
const proof = (/** @type {string} */ text, proves = /** @type {string} */ (EUCLID)) =>
  put(
    { tag: NEW[0], kind: 'proof', name: 'By a linear combination', proves, uses: [PRIME] },
    { Proof: text },
  );
const PROOF = proof(STEPS.map((step, at) => `${at + 1}. ${step}`).join('\n'));
const EXAMPLE = put(
  { tag: NEW[1], kind: 'example', name: 'Three divides a factor of 24', illustrates: [EUCLID] },
  { Example: 'The prime $3$ divides $4 \\cdot 6$, and it divides $6$.' },
);
const remarks = (/** @type {string} */ text) => put(EUCLID_FIELDS, { Statement: EUCLID_TEXT, Remarks: text });

const STUB = {
  tag: DEFINITION,
  kind: 'definition',
  name: 'Prime, by its divisors',
  defines: PRIME,
  ...CITED,
};
const DEFINED = 'An integer $p > 1$ is **prime** if its only positive divisors are $1$ and $p$.';
const INSTANCES = [
  put(
    { tag: NEW[0], kind: 'example', name: 'Five is prime', instance_of: [PRIME] },
    { Example: 'None of $2$, $3$ and $4$ divides $5$.' },
  ),
  put(
    { tag: NEW[1], kind: 'example', name: 'Nine is not prime', not_instance_of: [{ target: PRIME }] },
    { Example: 'It has the divisor $3$.' },
  ),
];

/** @type {import('../harness.js').Suite} */
export const write = {
  role: 'write',
  files: registered({ ...NUMBERS, ...node(STUB, { Definition: '' }) }),
  items: [
    {
      name: 'a definition to W2',
      job: { target: DEFINITION, goal: 'the W2 sections' },
      reference: { turns: [[...INSTANCES, put(STUB, { Definition: DEFINED })]] },
      wrong: [
        {
          name: 'a term that is not in bold',
          turns: [[...INSTANCES, put(STUB, { Definition: DEFINED.replaceAll('*', '') })]],
          reason: 'does not name its term in **bold**',
        },
        {
          name: 'no examples',
          turns: [[put(STUB, { Definition: DEFINED })]],
          reason: /The card still lacks this: .*example/,
        },
      ],
    },
    {
      name: 'a theorem to W3',
      job: { target: EUCLID, goal: 'W3' },
      reference: { turns: [[EXAMPLE, PROOF, remarks('It fails for $4$, which divides $2 \\cdot 6$.')]] },
      wrong: [
        {
          name: 'a proof that is not in steps',
          turns: [[EXAMPLE, proof(STEPS.join(' '))]],
          job: { goal: '' },
          reason: 'is not in numbered steps',
        },
        {
          name: 'a remark out of style',
          turns: [[EXAMPLE, PROOF, remarks('Clearly it fails for $4$.')]],
          reason: /house style finds faults:\s.*Y02/,
        },
        {
          name: 'a proof of another node',
          turns: [[proof('1. Count necklaces.', FERMAT)]],
          reason: `is an example or a proof of ${EUCLID}`,
        },
      ],
    },
  ],
};
