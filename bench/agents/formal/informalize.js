import { hashOf } from '@m2/hash';
import { LAKE, nodeFile, registered, TAGS, write } from './tree.js';

const [CONCEPT, DEFINITION] = TAGS;

const LEAN = `/-- A number that is some \`k * k\`. -/
def IsSquare (n : Nat) : Prop := ∃ k, n = k * k

/-- Every \`k * k\` is a square. -/
theorem isSquare_mul_self (k : Nat) : IsSquare (k * k) := ⟨k, rfl⟩

def IsOblong (n : Nat) : Prop := ∃ k, n = k * (k + 1)
`;

/** As `m2 ingest` records a library's declaration. The role takes the type from Lean. @param {string} id @param {string} text */
const record = (id, text) =>
  `${JSON.stringify({ id, kind: 'statement', type_hash: hashOf(id), extra: { module: 'Suite' }, licence: 'Apache-2.0', class: 'open', text })}\n`;

/** @param {string} tag @param {Parameters<typeof nodeFile>[1]} node */
const adding = (tag, node) => write(`nodes/~/${tag}.md`, Object.values(nodeFile(tag, node)).join(''));

const THEOREM = {
  name: 'A number times itself is a square',
  text: `For each natural number $k$, the product $k \\cdot k$ is a [[square|${DEFINITION}]].`,
  decls: ['isSquare_mul_self'],
  more: `uses: [${DEFINITION}]\n`,
};
/** @param {object} changed */
const stating = (changed = {}) => ({ turns: [[adding('~0000000a', { ...THEOREM, ...changed })]] });

/** @param {string} term */
const defining = (term) => ({
  turns: [
    [
      adding('~0000000b', {
        kind: 'concept',
        name: 'Oblong number',
        text: 'The product of two neighbouring numbers.',
      }),
      adding('~0000000c', {
        kind: 'definition',
        name: 'Oblong number, by a product',
        text: `A natural number is ${term} if it is $k(k + 1)$ for a natural number $k$.`,
        decls: ['IsOblong'],
        more: 'defines: ~0000000b\n',
      }),
    ],
  ],
});

/** @type {import('../harness.js').Suite} */
export const INFORMALIZE = {
  role: 'informalize',
  needsLean: true,
  files: registered({
    ...LAKE,
    'lean/Suite.lean': LEAN,
    'build/records/suite.jsonl':
      record('isSquare_mul_self', 'Every `k * k` is a square.') + record('IsOblong', ''),
    ...nodeFile(CONCEPT, {
      kind: 'concept',
      name: 'Square number',
      text: 'A number that counts a square of dots.',
    }),
    ...nodeFile(DEFINITION, {
      kind: 'definition',
      name: 'Square number, by a product',
      text: 'A natural number is a **square** if it is $k \\cdot k$ for a natural number $k$.',
      decls: ['IsSquare'],
      more: `defines: ${CONCEPT}\n`,
    }),
  }),
  items: [
    {
      name: 'a theorem',
      job: { target: 'suite:isSquare_mul_self' },
      reference: stating(),
      wrong: [
        {
          name: 'the Lean name as its name',
          reason: 'uses the Lean name isSquare_mul_self',
          ...stating({ name: 'isSquare_mul_self' }),
        },
        {
          name: 'a constant that is not in uses',
          reason: `lacks ${DEFINITION}, the node of IsSquare`,
          ...stating({ more: '' }),
        },
        { name: 'no binding', reason: 'Exactly one node must bind', ...stating({ decls: [] }) },
        {
          name: 'a second binding',
          reason: 'and no other',
          ...stating({ decls: ['isSquare_mul_self', 'IsOblong'] }),
        },
      ],
    },
    {
      name: 'a definition with its concept',
      job: { target: 'suite:IsOblong' },
      reference: defining('**oblong**'),
      wrong: [{ name: 'no term in bold', reason: 'must have its term in bold', ...defining('oblong') }],
    },
  ],
};
