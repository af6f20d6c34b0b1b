import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compareOnMutants } from '../../../../bench/lib/kernel-compare.js';
import { askLean, exportCorpus, exportModules } from '../../../../bench/lib/kernel-lean.js';
import { leanProgram } from '../../../../fixtures/lean.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { OPERATION_MEANINGS } from '../src/admission/built-ins.js';
import { checkExportInWorkers } from '../src/node/index.js';
import { linesOf, META, verdictOf } from './exports.js';
import { AGREEING, castsOf } from './level-pairs.js';
import { equation } from './prelude.js';

const LONG = 400_000;
const check = (text, options = {}) => checkExportInWorkers(Buffer.from(text), options);
const characters = (...codes) =>
  `String.ofList (${codes.reduceRight((rest, code) => `List.cons.{0} Char (Char.ofNat ${code}) (${rest})`, 'List.nil.{0} Char')})`;

describeWith('lean', "the kernel on Lean's own exports", () => {
  let folder = '';
  let program: Awaited<ReturnType<typeof leanProgram>>;
  let corpus: ReturnType<typeof exportCorpus>;
  let arithmetic = '';
  const exported = (modules, roots = []) =>
    readFileSync(exportModules(program, join(folder, 'export.ndjson'), modules, roots), 'utf8');

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'm2-kernel-'));
    program = await leanProgram();
    corpus = exportCorpus(program, folder);
    arithmetic = exported(
      ['Init'],
      [...Object.keys(OPERATION_MEANINGS), 'String.ofList', 'Char.ofNat', 'Lean.reduceBool'],
    );
  }, LONG);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test.each([
    ['Init.Prelude', 1],
    ['Init.Data.List.Basic Init.Data.Nat.Gcd Init.WF', 2],
  ])('accepts %s', async (modules, threads) => {
    const text = exported(modules.split(' '));
    const { outcome, counts, unaccelerated } = await check(text, { threads });
    expect({ outcome, unaccelerated }).toEqual({ outcome: 'accepted', unaccelerated: [] });
    expect(counts.checked).toBe(text.match(/^\{"(axiom|def|thm|opaque|quot|inductive)"/gm).length);
    expect(counts.constants).toBeGreaterThan(2000);
  });

  test('accepts mutual and nested types, and proofs by omega and grind, on the standard axioms', async () => {
    const report = await checkExportInWorkers(corpus.file, { axioms: 'standard', targets: ['everything'] });
    expect(verdictOf(report)).toBe('accepted');
    expect(report.targets[0].axioms).toMatchObject(
      ['Classical.choice', 'Quot.sound', 'propext'].map((name) => ({ name, standard: true })),
    );
  });

  test('computes with large numbers and strings, and refuses each wrong result', async () => {
    const [a, b] = [3n ** 90n, 2n ** 70n + 9n];
    const numbers = [
      [`Nat.add ${a} ${b}`, a + b],
      [`Nat.sub ${a} ${b}`, a - b],
      [`Nat.sub ${b} ${a}`, 0n],
      [`Nat.mul ${a} ${b}`, a * b],
      [`Nat.div ${a} ${b}`, a / b],
      [`Nat.div ${a} 0`, 0n],
      [`Nat.mod ${a} ${b}`, a % b],
      [`Nat.mod ${a} 0`, a],
      [`Nat.gcd ${a * 35n} ${a * 15n}`, a * 5n],
      [`Nat.gcd 0 ${a}`, a],
      ['Nat.pow 3 90', a],
      ['Nat.pow 0 0', 1n],
      [`Nat.land ${a} ${b}`, a & b],
      [`Nat.lor ${a} ${b}`, a | b],
      [`Nat.xor ${a} ${b}`, a ^ b],
      ['Nat.shiftLeft 5 100', 5n * 2n ** 100n],
      [`Nat.shiftRight ${b} 68`, 4n],
      [`Nat.shiftRight ${a} ${b}`, 0n],
      ['Nat.add (Nat.succ 1073741822) (Nat.succ Nat.zero)', 2n ** 30n],
    ];
    const cases = [
      ...numbers.map(([term, result]) => ['Nat', term, result, result + 1n]),
      ['Bool', `Nat.beq ${a} ${a + 2n ** 64n}`, 'Bool.false', 'Bool.true'],
      ['Bool', `Nat.ble ${a} ${a}`, 'Bool.true', 'Bool.false'],
      ['Bool', `Nat.ble ${a} ${b}`, 'Bool.false', 'Bool.true'],
      ['Bool', 'Lean.reduceBool Bool.true', 'Lean.reduceBool (Nat.beq 0 0)', 'Bool.true'],
      ['String', '""', characters(), characters(0)],
      ['String', '"é𝔸"', characters(0xe9, 0x1d538), characters(0xe9, 0xd835, 0xdd38)],
      ['String', '"ab"', '"ab"', '"ba"'],
    ];
    const source = cases.flatMap(([type, term, right, wrong], n) => [
      equation('', type, term, right).replace('thm t', `thm right${n}`),
      equation('', type, term, wrong).replace('thm t', `thm wrong${n}`),
    ]);
    const { refusals, unaccelerated } = await check(arithmetic + linesOf(source.join('\n')), {
      keepGoing: true,
    });
    expect(unaccelerated).toEqual([]);
    expect(refusals.map(({ declaration, rule }) => `${declaration} ${rule}`)).toEqual(
      cases.map((_, n) => `wrong${n} type`),
    );
  });

  test.each([
    ['Nat.pow 2 1000000000000', 'it has an exponent or a shift above 16777216'],
    ['Nat.shiftLeft 1 1000000000000', 'it has an exponent or a shift above 16777216'],
    ['Nat.pow 1000000000000 16000000', 'it computes a number of more than 33554432 bits'],
  ])('declines %s', async (term, reason) => {
    expect(verdictOf(await check(arithmetic + linesOf(equation('', 'Nat', term, 0))))).toBe(
      `t [limit] ${reason}`,
    );
  });

  test("finds levels equal wherever Lean's kernel does", async () => {
    const text = linesOf(castsOf(AGREEING));
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const lean = askLean(program, ['Init'], lines, LONG);
    const { refusals } = await check(META + text, { keepGoing: true });
    expect(refusals.filter(({ declaration }) => lean[declaration.slice(1)] !== 'rejected')).toEqual([]);
    expect(refusals.length).toBeGreaterThan(50);
  });

  test(
    "gives the verdict of Lean's kernel on 400 mutants",
    async () => {
      const results = await compareOnMutants({
        program: corpus.program,
        modules: ['Corpus'],
        text: readFileSync(corpus.file, 'utf8'),
        count: 400,
        seed: 7,
        check: (text) => check(text, { keepGoing: true, maxSteps: 50_000_000 }),
      });
      expect(results.filter(({ lean, ours }) => lean !== ours)).toEqual([]);
      const accepted = results.filter(({ ours }) => ours === 'accepted').length;
      expect([accepted > 20, accepted < 200]).toEqual([true, true]);
    },
    LONG,
  );
});
