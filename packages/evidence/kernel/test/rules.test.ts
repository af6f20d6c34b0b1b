import { describe, expect, test } from 'vitest';
import { check, verdictOf } from './exports.js';
import { EQ, LIST, NAT, PRELUDE, QUOT } from './prelude.js';

const UNSAFE = 'with {"safety": "unsafe"}';
const PARTIAL = 'with {"safety": "partial"}';
const STRINGS = `axiom Char : Type
  axiom String : Type
  axiom Char.ofNat : Nat → Char
  axiom String.ofList : List.{0} Char → String`;

describe('after a prelude', () => {
  test.each([
    'def a : Nat := 0\ndef b : Nat := a',
    `def loop : False := loop ${UNSAFE}`,
    `def loop : False := loop ${PARTIAL}\ndef user : False := loop ${UNSAFE}`,
    'def id.{u} (A : Sort u) (a : A) : A := a\ndef one : Nat := id.{1} Nat 1',
    'def all : Prop := ∀ (A : Sort 7) (p : Prop), p',
    'def arrow.{u, v} (A : Sort u) (B : Sort v) : Sort (imax u v) := A → B',
    'def n : Nat := let A : Type := Nat; let a : A := 1; a',
    'opaque secret : Nat := 3',
    'def second (p : Pair) : Nat := proj Pair 1 p',
    'thm right (p q : Prop) (h : And p q) : q := proj And 1 h',
    `${STRINGS}\ndef s : String := "é"`,
  ])('accepts %s', async (source) => {
    expect(verdictOf(await check(PRELUDE + source))).toBe('accepted');
  });

  test.each([
    ['a [duplicate] a is declared twice', 'def a : Nat := 0\ndef a : Nat := 0'],
    ['Nat.rec [duplicate]', 'axiom Nat.rec : Nat'],
    ['T [duplicate] T.a is declared twice', 'inductive T : Type\nctor T.a : T\nctor T.a : T'],

    ['a [scope] it has a loose variable', 'def a (n : Nat) : Nat := #1'],
    ['a [scope] it has a loose variable', 'def a (n : Nat) : Nat := #40'],
    ['a [scope] it uses b, which is not declared before it', 'def a : Nat := b\ndef b : Nat := 0'],
    ['t [scope] it uses t', 'thm t : False := t'],
    ['a [scope] it uses a', 'def a : False := a'],
    ['a [scope] it uses a', 'opaque a : False := a with {"isUnsafe": true}'],
    ['a [scope] it uses a', `def a : a := a ${UNSAFE}`],
    ['T [scope] it uses T', 'inductive T : T → Type'],
    ['T [scope] it uses T.a', 'inductive T : Type\nctor T.a : T\nctor T.b (h : Eq.{1} T T.a T.a) : T'],

    ['t [safety] it is safe, and uses the unsafe a', `def a : False := a ${UNSAFE}\nthm t : False := a`],
    ['t [safety] it is safe, and uses the partial a', `def a : False := a ${PARTIAL}\nthm t : False := a`],
    [
      'b [safety] it is partial, and uses the unsafe a',
      `def a : Nat := 0 ${UNSAFE}\ndef b : Nat := a ${PARTIAL}`,
    ],
    ['t [safety]', 'axiom a : False with {"isUnsafe": true}\nthm t : False := a'],
    ['T [safety] its members are not all', 'inductive T : Type\nctor T.a : T with {"isUnsafe": true}'],

    ['a [universe] it has the same universe parameter twice', 'axiom a.{u, u} : Sort u'],
    ['a [universe] it uses the universe parameter v', 'axiom a.{u} : Sort (max u v)'],
    ['a [universe] it uses the universe parameter v', 'axiom a : List.{v} Nat'],
    ['a [universe] it gives List 0 universe levels, not 1', 'axiom a : List Nat'],
    ['a [universe] it gives Nat 1 universe levels, not 0', 'axiom a : Nat.{0}'],

    ['a [type] its value has type `Sort 2` where `Sort 1` is needed', 'def a : Type := Type'],
    ['a [type] its value has type `Unit` where `Nat`', `def a : Nat := Unit.unit ${UNSAFE}`],
    ['a [type] its value has type `Unit` where `Nat`', 'opaque a : Nat := Unit.unit'],
    ['a [type] it has a term of type `Nat` where a type is needed', 'axiom a : 3'],
    ['a [type] it has a term of type `Nat` where a type is needed', 'def a : Nat := (fun (x : 3) => 0) 0'],
    ['a [type] it applies a term of type `Nat`, which is no function', 'def a : Nat := 1 2'],
    ['a [type] an argument has type `Unit` where `Nat`', 'def a : Nat := (fun (x : Nat) => 0) Unit.unit'],
    ['a [type] the value of a let has type `Unit`', 'def a : Nat := let x : Nat := Unit.unit; 0'],
    ['t [type] it is a theorem whose type is no proposition', 'thm t : Nat := 0'],
    ['t [type] it is a theorem whose type is no', 'thm t.{u} (A : Sort u) (a : A) : A := a'],
    ['t [type] its value has type', 'thm t (p q : Prop) (a : p) : q := a'],

    [
      'a [projection] it takes field 2 of a term of type `Pair`, which has only 2',
      'def a (p : Pair) : Nat := proj Pair 2 p',
    ],
    ['`Nat`, which does not have exactly one constructor', 'def a : Nat := proj Nat 0 1'],
    ['`Pair`, as if that were And', 'def a (p : Pair) : Nat := proj And 0 p'],
    ['which is no structure', 'def a (f : Nat → Pair) : Nat := proj Pair 0 f'],
    [
      'which would take data out of a proof',
      'def a (p : Nat → Prop) (h : Exists p) : Nat := proj Exists 0 h',
    ],
    [
      'which would take data out of a proof',
      'def a (p : Nat → Prop) (h : Exists p) : False := proj Exists 1 h',
    ],
    ['a [type] an argument has type', 'def a : Nat := proj Pair 0 (Pair.mk 0 Unit.unit)'],

    ['s [scope] it uses String.ofList', 'axiom String : Type\ndef s : String := "a"'],
    [
      's [literal] it has a literal, but Char.ofNat is not declared as in Lean',
      `${STRINGS.replace('Nat → Char', 'False → Char')}\ndef s : String := "a"`,
    ],
  ])('refuses with: %s', async (refusal, source) => {
    expect(verdictOf(await check(PRELUDE + source))).toContain(refusal);
  });
});

test.each([
  [
    'n [literal] it has a literal, but Nat is not declared as in Lean',
    'def Nat : Prop := ∀ (p : Prop), p\nthm n : Nat := 0',
  ],
  ['n [literal]', `${NAT.replaceAll('succ', 'next')}\ndef n : Nat := 0`],
  ['s [literal]', `${NAT}${LIST.replaceAll('cons', 'link')}\n${STRINGS}\ndef s : String := ""`],
  ['Quot [quotient]', QUOT],
  ['Quot [quotient]', `axiom Eq.{u} (A : Sort u) (a b : A) : Prop${QUOT}`],
  ['Quot.lift [quotient]', EQ + QUOT.replace('(f a) (f b)', '(f a) (f a)')],
  ['Quot.ind [quotient]', EQ + QUOT.replace('"ind"', '"lift"')],
  ['Quot.make [quotient]', EQ + QUOT.replaceAll('Quot.mk', 'Quot.make')],
  ['Quot.mk [quotient]', EQ + QUOT.replace('quot Quot.{u}', 'axiom Quot.{u}')],
])('refuses an impostor of a built-in with: %s', async (refusal, source) => {
  expect(verdictOf(await check(source))).toContain(refusal);
});

describe('axioms', () => {
  const sound = (conclusion) => `${PRELUDE}
    axiom Quot.sound.{u} (A : Sort u) (r : A → A → Prop) (a b : A) (h : r a b) : ${conclusion}`;
  const SOUND = sound('Eq.{u} (Quot.{u} A r) (Quot.mk.{u} A r a) (Quot.mk.{u} A r b)');
  const WISH = `${PRELUDE}axiom wish : False`;

  test('are all accepted by default', async () => {
    expect(verdictOf(await check(WISH))).toBe('accepted');
  });

  test('pass the standard policy by their type, or when they are listed', async () => {
    const verdict = async (source, allowedAxioms = []) =>
      verdictOf(await check(source, { axioms: 'standard', allowedAxioms }));
    expect(await verdict(SOUND)).toBe('accepted');
    expect(await verdict(WISH, ['wish'])).toBe('accepted');
    expect(await verdict(WISH, ['other'])).toBe('wish [axiom] it is an axiom that is not allowed');
    expect(await verdict(sound('False'))).toBe(
      'Quot.sound [axiom] it has the name of a standard axiom, but not its type',
    );
  });

  test('of a target are found through types and values', async () => {
    const source = `${SOUND}
      axiom p : Prop
      axiom unused : False
      def viaType (h : p) : Nat := 0
      def goal : Nat := let f : p → Nat := viaType; 0`;
    const { targets } = await check(source, { targets: ['goal', 'Quot.sound', 'double'] });
    expect(targets.map(({ axioms }) => axioms.map(({ name, standard }) => [name, standard]))).toEqual([
      [['p', false]],
      [['Quot.sound', true]],
      [],
    ]);
  });
});

describe('a target', () => {
  test.each([
    ['absent [target] the export does not declare it', 'absent'],
    ['risky [target] it is unsafe', 'risky'],
  ])('is refused with: %s', async (refusal, name) => {
    expect(verdictOf(await check(`${PRELUDE}def risky : Nat := 0 ${UNSAFE}`, { targets: [name] }))).toBe(
      refusal,
    );
  });

  test('has a statement that covers its definitions, and not its proof or name', async () => {
    const statement = async (limit, name, proof) => {
      const source = `${PRELUDE}def limit : Nat := ${limit}\nthm ${name} (h g : Eq.{1} Nat limit 0) : Eq.{1} Nat limit 0 := ${proof}`;
      return (await check(source, { targets: [name] })).targets[0].statementHash;
    };
    expect(await statement(1, 'a', 'h')).toBe(await statement(1, 'b', 'g'));
    expect(await statement(1, 'a', 'h')).not.toBe(await statement(2, 'a', 'h'));
  });
});

test('going on after a refusal refuses all that rests on it, and nothing else', async () => {
  const { outcome, refusals, targets } = await check(
    `${PRELUDE}thm bad : False := 0
    thm near : False := bad
    def fine : Nat := 0
    thm far : False := near
    def late : False := bad ${UNSAFE}`,
    { keepGoing: true, targets: ['fine', 'far'] },
  );
  expect(outcome).toBe('rejected');
  expect(refusals.map(({ declaration, rule }) => `${declaration} ${rule}`)).toEqual([
    'bad type',
    'near dependency',
    'far dependency',
    'late dependency',
  ]);
  expect(targets.map((target) => target.outcome)).toEqual(['accepted', 'rejected']);
});
