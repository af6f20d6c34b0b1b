import { expect, test } from 'vitest';
import { isMatch, normalizedLength, openCopyCheck, printsOf } from '../src/index.js';

const THEIRS = String.raw`Let $G$ be a connected graph whose edges carry distinct weights. Then repeatedly deleting the
heaviest edge that lies on a cycle ends, after $|E| - |V| + 1$ steps, in the \emph{unique} spanning tree of least weight,
as Bor\r{u}vka observed in \cite[p. 3]{old}. % a remark to the printer`;
const OTHER =
  'A knot diagram can be coloured with three colours when each crossing meets either one colour or all three of them. ';

function copiesOf(text, references = [{ prints: printsOf(THEIRS, 'latex') }], options = {}) {
  const check = openCopyCheck([text], options);
  for (const [label, reference] of references.entries()) check.compare(reference, label);
  return check.copies();
}

test('a copy is found in other markup, spacing, case and variables, and is placed', () => {
  const copy = String.raw`Let \(H\) be a [[connected graph|7K3QX2]] whose edges   carry distinct weights. THEN repeatedly

deleting the heaviest edge that lies on a cycle ends, after $$m - n + 1$$ steps, in the **unique** spanning tree of least weight, as Borůvka observed in`;
  const [found] = copiesOf(`${OTHER}\n\n${copy}`);
  expect(found).toMatchObject({
    reason: 'run',
    start: OTHER.length + 2,
    characters: normalizedLength(copy) + 1,
  });
  expect(copiesOf(copy, [{ text: THEIRS, format: 'latex' }])).toMatchObject([{ reason: 'run', share: 1 }]);
});

test('a paragraph with a word changed here and there is a near copy', () => {
  const words = `${OTHER}${THEIRS.replace(/%.*/, '')}`;
  const reworded = words
    .replace('all three', 'every three')
    .replace('repeatedly', 'successively')
    .replace('unique', 'only');
  const found = copiesOf(reworded, [{ prints: printsOf(words, 'latex') }]);
  expect(found.map((copy) => [copy.reason, isMatch(copy)])).toEqual([['near', true]]);
});

test('a short passage is flagged, counts from a tenth of the text, and is sure from half', () => {
  const passage =
    'So by repeatedly deleting the heaviest edge that lies on a cycle ends, after $k$ steps, in the end. ';
  const verdictWith = (others) =>
    copiesOf(passage + OTHER.repeat(others)).map((copy) => [copy.reason, isMatch(copy)]);
  expect([0, 2, 9].map(verdictWith)).toEqual([
    [['coverage', true]],
    [['coverage', false]],
    [['flag', false]],
  ]);
});

test('the same result in other words is no copy', () => {
  expect(
    copiesOf(
      'If no two edges of a connected graph have equal weight, it has one minimum spanning tree, and the reverse-delete method finds it.',
    ),
  ).toEqual([]);
});

test('stock phrases do not count, be they ours, the tree’s, or those that many references have', () => {
  const stock =
    'Without loss of generality we may assume that $x$ is a positive integer. The following are equivalent: there exists a unique $y$ such that for all $z$ we have $w$.';
  expect(normalizedLength(stock)).toBeGreaterThan(100);
  expect(copiesOf(stock, [{ text: stock }])).toEqual([]);

  const term = 'finite dimensional vector space over some algebraically closed field';
  const references = ['Ends', 'Closes', 'Stops'].map((word) => ({ text: `${term}\n\n${word} here.` }));
  expect(copiesOf(term, references.slice(0, 1))).toHaveLength(1);
  expect(copiesOf(term, references)).toEqual([]);
  expect(copiesOf(term, references.slice(0, 1), { phrases: ['algebraically closed field'] })).toEqual([]);
});

test('prints are a fixed format, and those of another version are refused', () => {
  expect(printsOf('One two three four five six seven')).toMatchInlineSnapshot(`"1:tTPwTtznjXs="`);
  expect(printsOf('Too few words')).toBe('');
  expect(() => copiesOf(OTHER, [{ prints: '2:AAAA' }])).toThrow('another version');
});

test('an unclosed formula hides nothing, and a text that repeats itself ends', () => {
  expect(copiesOf(`\\[ ${OTHER}${'\\( '.repeat(50_000)}`, [{ text: OTHER }])).toHaveLength(1);
  expect(copiesOf('again and '.repeat(30_000), [{ text: 'again and '.repeat(30_000) }])).toEqual([]);
});
