import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { builtInProgram, programFromModule, programFromSpec } from '../src/index.js';

const manual = readFileSync(new URL('../../../../docs/lab-programs.md', import.meta.url), 'utf8');
const [, golomb] = /```js\n(.*?)```/s.exec(manual);
const about = `export const program = { name: 'p', title: 'P', goal: 'G', format: 'F', unit: 'u', direction: 'more' };`;

describeWith('bubblewrap', "an operator's module", () => {
  let [program] = [];
  beforeAll(async () => {
    program = programFromSpec(JSON.parse(JSON.stringify((await programFromModule(golomb)).spec)));
  });

  it('checks candidates, and knows a mirrored copy', async () => {
    expect(await program.check('\ufeff0 1 4 10 12 17\r\n')).toEqual({ valid: true, score: 17 });
    expect(await program.check('0 1 2 10 12 17')).toEqual({
      valid: false,
      error: 'the distance 1 comes twice',
    });
    expect(await program.canonical('0 1 4 10 12 17')).toBe(await program.canonical('17 16 13 7 5 0'));
  });

  it('searches up to the optimum, and makes canaries', async () => {
    const scores = [];
    const onImprovement = ({ score }) => scores.push(score);
    const found = await program.solve(
      { seconds: 170, starts: ['x', '0 1 3 7 15 31'], onImprovement },
      { seed: 's' },
    );
    expect([scores[0], found.score]).toEqual([31, 17]);
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
    expect(await program.canary(found, 'inflated')).toMatchObject({
      candidate: found.candidate,
      claimedScore: 16,
    });
    const { candidate } = await program.canary(found, 'flawed', { seed: 's' });
    expect((await program.check(candidate)).valid).toBe(false);
  });

  it('cannot read a file of the machine, nor put markup on a page', async () => {
    const planted = join(folderWith({ secret: '7' }), 'secret');
    const prying = await programFromModule(`${about}
      import { readFileSync } from 'node:fs';
      console.log('noise');
      setInterval(() => {}, 1000);
      export const check = (path) => Number(readFileSync(path, 'utf8'));
      export const draw = (text) => ({ shapes: [{ shape: 'text', text }, { shape: 'script' }, { shape: 'rect', x: '" onload="' }] });`);
    expect((await prying.check(planted)).error).toContain('ENOENT');
    expect(await prying.draw('<b>')).toMatch(
      /<\/title><text [^>]*>&#60;b&#62;<\/text><rect x="0" [^>]*><\/svg>$/,
    );
  });

  it("tells its own faults from a candidate's", async () => {
    await expect(programFromModule('\ufeff\r\nexport const check = (')).rejects.toThrow(
      'at line 2: Unexpected end of input',
    );
    await expect(programFromModule('\n\nabsent();')).rejects.toThrow('at line 3: absent is not defined');
    await expect(
      programFromModule(`${about.replace('more', 'up')} export function check() {}`),
    ).rejects.toThrow("program's direction must be equal to one of the allowed values: more, fewer");
    await expect(programFromModule("import 'lodash'")).rejects.toThrow(
      'it imports "lodash", and may import only',
    );
    const bounded = `${about} program.published = { score: 7 }; export function check() {}`;
    expect((await programFromModule(bounded)).published).toEqual({ score: 7, optimal: false });
    const silent = programFromSpec({ ...program.spec, source: 'export function check() {}' });
    await expect(silent.check('1')).rejects.toMatchObject({ code: 'unavailable' });
  });
});

describeWith('bubblewrap', 'the noisy program', () => {
  const spirals = builtInProgram('spirals');

  it('scores by the seed alone, even a script that guesses', async () => {
    const guess = 'export const train = () => () => Math.random() < 0.5;';
    const [first, again, other] = await Promise.all(
      ['a', 'a', 'b'].map((seed) => spirals.check(guess, { seed })),
    );
    expect(again).toEqual(first);
    expect(other.score).not.toBe(first.score);
    expect(Math.abs(first.score - 500)).toBeLessThan(60);
  });

  it('refuses a script that gives no labels', async () => {
    expect((await spirals.check('export const train = () => () => 2')).error).toContain('0 or 1');
    expect((await spirals.check('process.exit(3)')).error).toContain('exited with code 3');
  });

  it('learns, and inflates a canary beyond the noise', async () => {
    const found = await spirals.solve({ seconds: 170, target: 850 }, { seed: 's' });
    expect((await spirals.check(found.candidate, { seed: 'fresh' })).score).toBeGreaterThan(800);
    const { candidate, claimedScore } = await spirals.canary(found, 'inflated', { seed: 's' });
    expect((await spirals.check(candidate, { seed: 'fresh' })).score).toBeLessThan(0.8 * claimedScore);
    expect(await spirals.canonical(`// Mine.\n${found.candidate}`)).toBe(
      await spirals.canonical(found.candidate),
    );
  });
});
