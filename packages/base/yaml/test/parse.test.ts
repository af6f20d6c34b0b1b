import { expect, test } from 'vitest';
import { parseYaml } from '../src/index.js';

test('values that look like numbers stay as they were written', () => {
  expect(parseYaml('a: 2027.10\nb: [20E05, no]').toJS()).toEqual({ a: '2027.10', b: ['20E05', 'no'] });
});

test('a merge conflict is the first error, unless it is quoted in a text', () => {
  expect(parseYaml('a: 1\r\n<<<<<<< HEAD\r\nb: 2\r\n').errors[0]).toMatchObject({
    pos: [6, 13],
    message: 'it holds an unresolved merge conflict',
  });
  expect(parseYaml('a: |\n  <<<<<<< HEAD\n').errors).toEqual([]);
});
