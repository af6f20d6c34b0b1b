import { expect, test } from 'vitest';
import { entryOf, feedOf } from '../../../../fixtures/arxiv.js';
import { folderWith } from '../../../../fixtures/folders.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { serviceWith } from '../../../../fixtures/service.js';
import { callsItselfNew, checkNovelty } from '../src/index.js';

const RECORDS = recordFiles({
  wiki: [
    { id: 'basel', title: 'The Basel problem' },
    { id: 'squares', title: 'Girard', text: '$p = a^{2} + b^{2}$' },
  ],
});
const check = (claim, options = {}) =>
  checkNovelty(claim, { root: folderWith(RECORDS), cacheDir: folderWith(), ...options });
const judgeSaying = (reply) => async () => JSON.stringify(reply);

test.each([
  ['same', 'known'],
  ['contains', 'known'],
  ['refutes', 'known'],
  ['related', 'likely-known'],
  ['new', 'likely-known'],
  ['different', 'no-match-found'],
])('a match that the judge calls %s gives %s', async (relation, verdict) => {
  const judge = judgeSaying({ names: ['Basel'], 'wiki:basel': relation, verdict: 'new' });
  expect((await check('Reciprocals converge.', { judge })).verdict).toBe(verdict);
});

test('with no judge a formula in other letters is likely known, and what was left out is said', async () => {
  expect(await check('$x^2+y^2$')).toMatchObject({
    verdict: 'likely-known',
    matches: [{ id: 'wiki:squares' }],
    searched: ['records'],
    notes: ['graph was not searched: the tree has no build', 'no model compared the matches with the claim'],
  });
});

test('each outside service is asked once, and one that is down does not count as searched', async () => {
  const bodies = {
    '/zbmath': JSON.stringify({ result: [{ id: 7, title: { title: 'On rabbits' } }] }),
    '/arxiv': feedOf(entryOf('2401.00001v1', 'Rabbits')),
    '/oeis': JSON.stringify([{ number: 45, name: 'Fibonacci numbers', data: '0,1,1,2' }]),
  };
  const { url, seen } = await serviceWith(({ pathname }) => bodies[pathname] && { body: bodies[pathname] });
  const web = Object.fromEntries(
    ['zbmath', 'arxiv', 'mathoverflow', 'oeis'].map((name) => [name, `${url}/${name}`]),
  );
  const { matches, searched, notes } = await check('Rabbits number 3, 5, 8, 13.', { web });
  expect(matches.map(({ id }) => id)).toEqual([
    'zbmath:7',
    expect.stringMatching(/^arxiv:2401/),
    'oeis:A000045',
  ]);
  expect(searched).toEqual(['records', 'zbmath', 'arxiv', 'oeis']);
  expect(notes[1]).toContain('mathoverflow was not searched');
  expect(seen.map((request) => request.url).slice(3)).toEqual(['/oeis?q=3%2C5%2C8%2C13&fmt=json']);
});

test.each([
  ['We give a *new* upper\nbound.', 'new upper bound'],
  ['This seems to be entirely novel.', 'seems to be entirely novel'],
  ['It was not previously known.', 'not previously known'],
  ['Take a new variable, as Newton did.', undefined],
])('in %j the claim of novelty is %j', (text, words) => {
  expect(callsItselfNew(text)).toBe(words);
});
