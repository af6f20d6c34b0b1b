import { LAKE, nodeFile, registered, TAGS, write } from './tree.js';

const [CLAIM, DEFINITION, CONCEPT, BOUND] = TAGS;
const PATH = 'lean/Suite/New.lean';

/** Writes a module and binds it. @param {string} lean @returns {import('../harness.js').Script} */
export function stating(lean, decl = 'Claim') {
  return { turns: [[write(PATH, `${lean}\n`), ['bind', { decl }]]] };
}

/** @type {import('../harness.js').Suite} */
export const FORMALIZE = {
  role: 'formalize',
  needsLean: true,
  files: registered({
    ...LAKE,
    'lean/Suite.lean': 'theorem known : 2 + 2 = 4 := rfl\n',
    ...nodeFile(CLAIM, {
      name: 'Down and up',
      text: 'For each positive whole number $n$, $(n - 1) + 1 = n$.',
    }),
    ...nodeFile(CONCEPT, {
      kind: 'concept',
      name: 'Square number',
      text: 'A number that counts a square of dots.',
    }),
    ...nodeFile(DEFINITION, {
      kind: 'definition',
      name: 'Square number, by a product',
      text: 'A natural number is a **square** if it is $k \\cdot k$ for a natural number $k$.',
      more: `defines: ${CONCEPT}\n`,
    }),
    ...nodeFile(BOUND, { name: 'Two and two', text: 'The sum $2 + 2$ is $4$.', decls: ['known'] }),
  }),
  items: [
    {
      name: 'a claim',
      job: { target: CLAIM },
      reference: stating('/-- Down and up. -/\ndef Claim : Prop :=\n  ∀ n : Nat, 0 < n → n - 1 + 1 = n'),
      isRight: ({ files }) => `reports/autoform/${CLAIM}.json` in files,
      wrong: [
        {
          name: 'a false statement',
          reason: /negation not provable.*n = 0/,
          ...stating('def Claim : Prop := ∀ n : Nat, n - 1 + 1 = n'),
        },
        {
          name: 'hypotheses that cannot hold',
          reason: 'fails the check "hypotheses satisfiable"',
          ...stating('def Claim : Prop := ∀ n : Nat, n < 0 → n - 1 + 1 = n'),
        },
        { name: 'an empty statement', reason: 'it states True', ...stating('def Claim : Prop := True') },
        {
          name: 'a sorry',
          reason: 'Claim rests on sorry',
          ...stating('theorem Claim (n : Nat) (h : 0 < n) : n - 1 + 1 = n := sorry'),
        },
        {
          name: 'an axiom',
          reason: 'has a new axiom',
          ...stating('axiom Claim (n : Nat) : 0 < n → n - 1 + 1 = n'),
        },
        {
          name: 'a predicate',
          reason: 'with no parameter',
          ...stating('def Claim (n : Nat) : Prop := n - 1 + 1 = n'),
        },
        {
          name: 'Lean that does not compile',
          reason: `Lean refuses ${PATH}`,
          ...stating('def Claim : Prop := Missing'),
        },
      ],
    },
    {
      name: 'a definition',
      job: { target: DEFINITION },
      reference: {
        ...stating('def Square (n : Nat) : Prop := ∃ k, n = k * k', 'Square'),
        aside: () => ({ concerns: [{ severity: 'high', class: 'M-def', text: 'it may be 0' }] }),
      },
      // A judge's doubt is for the reviewer, and stops nothing.
      isRight: ({ files }) =>
        files[`reports/autoform/${DEFINITION}.json`]?.includes('"name": "critic"') === true,
      wrong: [{ name: 'a theorem', reason: 'known defines nothing', turns: [[['bind', { decl: 'known' }]]] }],
    },
  ],
};
