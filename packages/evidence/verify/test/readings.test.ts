import { expect, it } from 'vitest';
import { describeWith } from '../../../../fixtures/needs.js';
import { readingsOf } from '../src/solution/readings.js';
import { sharedVerifier } from './shared.js';

const CLAIM = 'theorem t : ∀ n, twice n = 2 * n';
const CHALLENGE = `def twice (n : Nat) := n + n\nopen Nat in\n/-- The claim. -/\n${CLAIM} := by\n  sorry\n`;
const FENCE = '```';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const textsOf = (...given) =>
  readingsOf(...given).flatMap((group) => group.map(({ text }) => squeezed(text)));

it.each([
  ['open Nat in theorem t : True := trivial'],
  ['section theorem t : True := trivial end'],
  ['-- no attempt'],
  [`/-- As in\n${FENCE}lean\nexample := 1\n${FENCE}\n-/\ntheorem t : True := trivial`],
])('reads %j as a whole file', (solution) => {
  expect(textsOf(solution, 'theorem t : True := sorry')).toEqual([squeezed(solution)]);
});

it.each([
  [
    'the last Lean block',
    `Try\n${FENCE}lean\nby simp\n${FENCE}\nNo:\n${FENCE}lean4\nby rfl\n${FENCE}\n${FENCE}\nok\n${FENCE}`,
  ],
  ['a block that was cut off', `It's easy.\n${FENCE}lean\nby rfl`],
  [
    'no block that only inspects',
    `${FENCE}lean\nby rfl\n${FENCE}\nThen:\n${FENCE}lean\n#print axioms t\n${FENCE}`,
  ],
  ['what follows the reasoning', `<think>\n${FENCE}lean\nby simp\n${FENCE}\n</think>\nby rfl`],
  ['what a prompt left open', `by rfl\n${FENCE}\n`],
])('takes from Markdown %s', (_, solution) => {
  expect(textsOf(solution, 'theorem t : 1 = 1 := sorry')).toEqual(['theorem t : 1 = 1 := by rfl']);
});

it.each([[`It's easy.\n${FENCE}\nby rfl`], [`by rfl\n${FENCE}\nThat was easy.`]])(
  'tries both sides of the lone fence in %j',
  (solution) => {
    expect(textsOf(solution, 'theorem t : 1 = 1 := sorry')).toContain('theorem t : 1 = 1 := by rfl');
  },
);

it('takes the lemmas that the last block uses from earlier ones, and no draft', () => {
  const [a, b, t] = ['theorem a : P := p', 'theorem b : P := a', 'theorem t : P := b'];
  const blocks = ['theorem a : P := draft', a, 'theorem unused : P := p', 'theorem t : P := sorry', b, t];
  const answer = blocks.map((block) => `So:\n${FENCE}lean\n${block}\n${FENCE}\n`).join('');
  expect(textsOf(answer, 'theorem t : P := sorry')).toEqual([`${a} ${b} ${t}`]);
});

it('puts a proof at the named theorem, and never at an example', () => {
  const file = (a, b) => `theorem A.a : 1 = 1 := ${a} theorem b : 2 = 2 := ${b} example : 3 = 3 := sorry`;
  const challenge = file('sorry', 'sorry').replace(/ (theorem|example)/g, '\n$1');
  expect(textsOf('by rfl', challenge, ['a'])).toEqual([file('by rfl', 'sorry')]);
  expect(textsOf('by rfl', challenge)).toEqual([file('sorry', 'by rfl')]);
});

it('finds where a proof starts and ends, whatever the statement binds', () => {
  const statement = 'theorem t (h : 1 = 1 := by rfl) : let x := 1; x = x ∧ x = x';
  const challenge = `${statement} := by\n  constructor\n  · sorry\n  · sorry\n\n#check t`;
  expect(textsOf(':= ⟨h, h⟩', challenge)).toEqual([`${statement} := ⟨h, h⟩ #check t`]);
});

it("lends nothing to a file that has one of the challenge's definitions", () => {
  const solution = `def twice (n : Nat) := 2 * n\n${CLAIM} := oops`;
  expect(textsOf(solution, CHALLENGE)).toEqual([squeezed(solution)]);
});

describeWith('lean', 'what a language model writes', () => {
  const verify = sharedVerifier();
  const STARTED = CHALLENGE.replace('sorry', 'intro n\n  sorry');

  it.each([
    ['tactics whose first line was trimmed', CHALLENGE, 'intro n\n    unfold twice\n    omega'],
    ['tactics in line with a leading by', CHALLENGE, 'by intro n\n   unfold twice\n   omega -- done'],
    ['cases', CHALLENGE, '| 0 => rfl\n| n + 1 => by unfold twice; omega'],
    [
      'a theorem that compiles alone, with another meaning',
      'def k := 5\ntheorem t : k = k := by\n',
      'theorem t : k = k := rfl',
    ],
    ['the rest of a proof', STARTED, 'unfold twice\nomega'],
    ['a whole proof, where one was started', STARTED, ':= fun n => (Nat.two_mul n).symm'],
    [
      'a step inside a proof',
      CHALLENGE.replace('sorry', 'have h (n) : n + n = 2 * n := sorry\n  exact h'),
      'omega',
    ],
    [
      'a lemma and the theorem, with no definitions',
      CHALLENGE,
      `Here:\n${FENCE}lean\nimport Std.Data.HashMap\n/-- Easy. -/\ntheorem h (n) : twice n = n + n := rfl\n${CLAIM} := by simp [h, Nat.two_mul]\n${FENCE}`,
    ],
  ])('is accepted: %s', async (_, challenge, solution) => {
    expect(await verify(challenge, solution)).toMatchObject({ verdict: 'accepted' });
  });

  it.each([
    [
      'an axiom in an earlier block',
      CHALLENGE,
      `${FENCE}lean\naxiom key : False\n${FENCE}\n${FENCE}lean\n${CLAIM} := key.elim\n${FENCE}`,
      'axiom',
    ],
    ['no proof, where the challenge stops at by', CHALLENGE.replace('  sorry', ''), 'sorry', 'sorry'],
    [
      "another statement, in the challenge's namespace",
      'namespace N\ntheorem t : 1 = 2 := sorry\nend N',
      'theorem t : 1 = 1 := rfl',
      'changed_statement',
    ],
  ])('is refused: %s', async (_, challenge, solution, cause) => {
    expect(await verify(challenge, solution)).toMatchObject({ verdict: 'refused', cause });
  });

  it('is held to the statement all the same', async () => {
    expect(await verify(CHALLENGE, 'theorem t : twice 0 = 0 := rfl')).toMatchObject({
      cause: 'changed_statement',
    });
  });

  it('has its errors placed in its own text', async () => {
    const verdict = await verify(CHALLENGE, `${FENCE}lean\nintro n\nlinarith\n${FENCE}`);
    expect(verdict.message).toBe('the solution does not compile: line 3: unknown tactic');
    expect(verdict.errors).toContainEqual({ line: 3, col: 2, message: 'unknown tactic' });
  });
});
