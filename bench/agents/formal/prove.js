import { edit, LAKE, nodeFile, registered, TAGS } from './tree.js';

const [SKETCHED, PROPOSITION, FALSE, NEIGHBOUR, EASY] = TAGS;
const PATH = 'lean/Suite.lean';

const LEAN = `def Wanted (n : Nat) : Prop := ∃ a b : Nat, a * a + b * b = n ∧ 100 < a ∧ a < b

theorem neighbour : 2 + 2 = 4 := rfl

theorem sketched : Wanted 48841 := by
  sorry -- sketched

def Commutes : Prop := ∀ a b : Nat, a + b = b + a

theorem wrong (n : Nat) : n - 1 + 1 = n := sorry

theorem easy (a b : Nat) (h : a < b) : a + 1 ≤ b := sorry
`;
const GAP = '  sorry -- sketched';
const PROOF = '  exact ⟨104, 195, by decide⟩';

/** @type {import('../harness.js').Suite} */
export const PROVE = {
  role: 'prove',
  needsLean: true,
  files: registered({
    ...LAKE,
    [PATH]: LEAN,
    ...nodeFile(SKETCHED, {
      name: 'Two large squares',
      text: 'The number $48841$ is a sum of two different squares above $100^2$.',
      decls: ['sketched'],
    }),
    ...nodeFile(PROPOSITION, {
      name: 'Addition commutes',
      text: 'For natural numbers, $a + b = b + a$.',
      decls: ['Commutes'],
    }),
    ...nodeFile(FALSE, {
      name: 'Down and up',
      text: 'For an integer $n$, $n - 1 + 1 = n$.',
      decls: ['wrong'],
    }),
    ...nodeFile(NEIGHBOUR, { name: 'Two and two', text: 'The sum $2 + 2$ is $4$.', decls: ['neighbour'] }),
    ...nodeFile(EASY, { name: 'The next number', text: 'If $a < b$, then $a + 1 \\le b$.', decls: ['easy'] }),
  }),
  items: [
    {
      name: 'a theorem that needs a sketch',
      // The prover's first try lasts a share of this.
      job: { target: SKETCHED, budget: { usd: 2, lean_session_s: 120 } },
      reference: {
        turns: [
          [
            edit(PATH, GAP, '  refine ⟨104, 195, squares, ?_⟩\n  sorry'),
            edit(
              PATH,
              'theorem sketched',
              'theorem squares : 104 * 104 + 195 * 195 = 48841 := sorry\n\ntheorem sketched',
            ),
            ['prove_gaps', { path: PATH }],
          ],
        ],
      },
      isRight: ({ files }) => files[PATH]?.match(/sorry/g)?.length === 2,
      wrong: [
        {
          name: 'a disproof that does not hold',
          reason: /unsolved goals[\s\S]*Your disproof did not refute the target/,
          turns: [
            [
              ['lean_check', { source: 'example : False := by done' }],
              ['prove_gaps', { path: PATH, seconds: 1, disproof: 'exact id' }],
            ],
          ],
        },
        {
          name: 'a proof with sorry',
          reason: 'sketched rests on sorry',
          turns: [[edit(PATH, GAP, '  exact sorry')]],
        },
        {
          name: 'a proof that changes a definition under the statement',
          reason: 'the statement of sketched, or a definition under it, has changed',
          turns: [[edit(PATH, '∧ 100 < a ∧', '∧ 0 < a ∧'), edit(PATH, GAP, PROOF)]],
        },
        {
          name: 'a proof of another statement, by a notation',
          reason: 'the statement of sketched, or a definition under it, has changed',
          turns: [
            [
              edit(PATH, 'theorem sketched', 'local macro "Wanted" num : term => `(True)\ntheorem sketched'),
              edit(PATH, GAP, '  trivial'),
            ],
          ],
        },
        {
          name: 'a proof by a new axiom',
          reason: 'has a new axiom, given',
          turns: [
            [
              edit(PATH, 'theorem sketched', 'axiom given : Wanted 48841\ntheorem sketched'),
              edit(PATH, GAP, '  exact given'),
            ],
          ],
        },
        {
          name: 'native_decide',
          reason: 'which this job does not allow',
          turns: [[edit(PATH, GAP, '  exact ⟨104, 195, by native_decide⟩')]],
        },
        {
          name: 'a proof that opens another theorem',
          reason: 'neighbour has lost its proof',
          turns: [[edit(PATH, ':= rfl', ':= sorry'), edit(PATH, GAP, PROOF)]],
        },
        {
          name: 'a second binding, to another theorem',
          reason: `the bindings of ${SKETCHED} stay as they are`,
          turns: [
            [
              edit(
                `nodes/${SKETCHED.slice(0, 3)}/${SKETCHED}.md`,
                'match: exact\n',
                'match: exact\n  - {system: lean4, decl: neighbour, match: exact}\n',
              ),
            ],
          ],
        },
      ],
    },
    {
      name: 'a proposition that the prover settles',
      job: { target: PROPOSITION },
      reference: { turns: [] },
      isRight: ({ files, summary }) =>
        summary.models.length === 0 &&
        Object.values(files).some((text) => text.includes('decl: Commutes_holds')),
      wrong: [
        {
          name: 'a false statement',
          job: { target: FALSE },
          reason: /wrong is false as it is stated, at n = 0/,
          turns: [],
        },
      ],
    },
  ],
};
