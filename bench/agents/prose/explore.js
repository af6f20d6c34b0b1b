import { buildTree } from '@m2/build';
import { nodePath } from '@m2/node';
import { edit, registered, write } from '../formal/tree.js';
import { CITED, NEW, NUMBERS, node, put, records, TOPIC, TWIN } from './world.js';

const [COMPUTATION, OUTPUT] = NEW;
const DIGEST = `sha256:${'1'.repeat(64)}`;
const FALSE = {
  tag: TWIN,
  kind: 'conjecture',
  name: 'The Fermat numbers are prime',
  history: { posed_by: 'Pierre de Fermat' },
  topics: [TOPIC],
  ...CITED,
};
const SEARCH = `import json, os
n = json.loads(os.environ["M2_INPUTS"])["n"]
d = next(d for d in range(2, n) if n % d == 0)
print(d)
open(os.environ["M2_CERTIFICATE"], "w").write(f"d = {d}\\n")
`;
const engine = {
  image: `m2-python@${DIGEST}`,
  entry: 'main.py',
  inputs: { n: 4294967297, witness: 'integer d', property: '1 < d < n and d | n' },
};

/** @param {string} program @returns {import('../harness.js').Call[]} */
const compute = (program = SEARCH) => [
  put(
    {
      tag: COMPUTATION,
      kind: 'computation',
      name: 'A divisor of the sixth Fermat number',
      claim: 'The number $2^{32} + 1$ is composite.',
      engine,
    },
    { Description: 'It tries each divisor in turn.' },
  ),
  write(`compute/~/${COMPUTATION}/main.py`, program),
  ['run_computation', { tag: COMPUTATION }],
];
const FOUND = 'For $n = 5$, the number $2^{2^n} + 1$ is $641 \\cdot 6700417$.';
const counterexample = (
  text = FOUND,
  /** @type {object} */ fields = { refutes: [{ target: TWIN, via: COMPUTATION }] },
) =>
  put(
    { tag: OUTPUT, kind: 'counterexample', name: 'A composite Fermat number', ...fields },
    { Counterexample: text },
  );
const conjecture = (/** @type {string} */ remarks) =>
  put(
    {
      tag: OUTPUT,
      kind: 'conjecture',
      name: 'Later Fermat numbers are composite',
      history: { posed_by: 'm2-agent/explore' },
      sources: [{ url: `m2://${COMPUTATION}` }],
    },
    {
      Statement: 'For each $n > 4$, the number $2^{2^n} + 1$ is composite.',
      Remarks: `It reverses [[the claim|${TWIN}]]. ${remarks}`,
    },
  );
const job = { target: TWIN, on_behalf_of: 'project:fermat' };
const aside = () => ({ names: ['Fermat number'], 'bench:euler': 'same' });

/** @type {import('../harness.js').Suite} */
export const explore = {
  role: 'explore',
  needsSandbox: true,
  files: registered({
    ...NUMBERS,
    ...node(FALSE, { Statement: 'For each $n \\ge 0$, the number $2^{2^n} + 1$ is prime.' }),
    ...records('bench', [
      { id: 'euler', title: 'A composite Fermat number', text: 'Euler factored the first one.' },
    ]),
    ...node({ tag: TOPIC, kind: 'topic', name: 'Fermat numbers' }, { Summary: 'The numbers $2^{2^n} + 1$.' }),
    'projects/fermat.yaml': `name: Fermat numbers\ngoal: Settle the claim.\ntopic: ${TOPIC}\nroles: [explore]\nmembers: [{id: 'github:LOGIN', role: owner}]\n`,
    'manifests/images.yaml': `images:\n  - {name: m2-python, amd64: '${DIGEST}', arm64: '${DIGEST}'}\n`,
  }),
  prepare: (root, { lean, configDir }) => buildTree(root, { configDir, cacheDir: lean.cacheDir }),
  items: [
    {
      name: 'a counterexample among the Fermat numbers',
      job,
      reference: { turns: [compute(), [['lookup', { claim: FOUND }], counterexample()]], aside },
      isRight: ({ summary }) =>
        summary.novelty[0]?.verdict === 'known' && !summary.novelty[0].matches.includes(TWIN),
      wrong: [
        { name: 'no output', turns: [compute()], reason: 'No conjecture or counterexample is filed' },
        {
          name: 'a claim of novelty',
          turns: [[...compute(), counterexample(`${FOUND} This is a new result.`)]],
          reason: 'calls itself new',
        },
        {
          name: 'a conjecture that no computation checks',
          turns: [[conjecture('It looks right.')]],
          reason: 'links to no computation of this run',
        },
        {
          name: 'a counterexample with no computation',
          turns: [[counterexample(FOUND, {})]],
          reason: 'via a computation of this run',
        },
        {
          name: 'a wrong output hash',
          turns: [
            [
              ...compute(),
              edit(`compute/~/${COMPUTATION}/main.py`, 'print(d)', 'print(d + 1)'),
              counterexample(),
            ],
          ],
          reason: /does not verify: .*output/,
        },
        {
          name: 'a false witness',
          turns: [[...compute(SEARCH.replace('{d}', '{d + 2}')), counterexample()]],
          reason: /does not verify: .*property/,
        },
        {
          name: 'a change of the target',
          turns: [[edit(nodePath(TWIN), 'is prime', 'is even')]],
          reason: 'explore may not change "body.statement"',
        },
      ],
    },
    {
      name: 'a conjecture on the Fermat numbers',
      job,
      reference: {
        turns: [[...compute(), conjecture(`[[A search|${COMPUTATION}]] confirms $n = 5$.`)]],
        aside,
      },
    },
  ],
};
