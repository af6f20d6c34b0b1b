import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { serveFolder } from '@m2/html';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { leanOptions } from '../../../fixtures/lean.js';
import { describeWith } from '../../../fixtures/needs.js';

const LONG = 300_000;
const EUCLID = 'infinitely_many_primes';

describeWith('lean', 'the example tree', () => {
  let [folder, root, env] = [];
  const statusesOf = (tree) => JSON.parse(readFileSync(join(tree, 'build/status.json'), 'utf8'));
  const run = (tree, ...args) => m2(tree, [...args, '--json'], env).json();

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'm2-example-'));
    root = join(folder, 'tree');
    cpSync(new URL('../../../examples/number-theory', import.meta.url), root, { recursive: true });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it(
    'has its proofs checked by both kernels',
    () => {
      const { cacheDir, lean } = leanOptions(mkdtempSync(join(folder, 'cache-')));
      env = { M2_CACHE_DIR: cacheDir, M2_LEAN: lean, M2_CONFIG_DIR: join(folder, 'config') };
      expect(run(root, 'build', '--no-battery').findings).toEqual([]);
      const bindings = statusesOf(root).flatMap((status) => status.bindings);
      expect(new Set(bindings.map(({ replay }) => Object.keys(replay.checkers).join()))).toEqual(
        new Set(['lean,m2']),
      );
      expect(bindings.flatMap(({ battery }) => battery.checks)).toContainEqual(
        expect.objectContaining({ number: 6, result: 'not-run' }),
      );
      expect(
        ['euclids-theorem', 'three-primes-from-goldbach', 'bertrands-postulate'].map(
          (name) => run(root, 'status', name).proof_state,
        ),
      ).toEqual(['checked', 'conditional', 'stated']);
    },
    LONG,
  );

  describeWith('chromium', 'in a browser', (executablePath) => {
    it(
      "checks Euclid's theorem, and refuses each tampered export",
      async () => {
        const out = folderWith();
        run(root, 'site', 'build', '--out', out);
        const [server, browser] = [await serveFolder(out), await chromium.launch({ executablePath })];
        onTestFinished(() => Promise.all([browser.close(), server.close()]));
        const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
        const exportPath = async () =>
          join(out, (await page.locator('a[download]').getAttribute('href')).replace('../../', ''));
        const verdict = async () => {
          await page.reload();
          await page.getByRole('button', { name: 'Check this proof in your browser' }).click();
          return page.locator('[data-outcome] [role=status]').innerText();
        };

        await page.goto(
          `${server.url}wiki/if-goldbach-is-right-three-primes-make-every-odd-number-from-7-on/`,
        );
        expect(await verdict()).toMatch(/^Accepted\..*assuming NumberTheory.goldbach/);
        await page.goto(`${server.url}wiki/euclids-theorem/`);
        expect(await verdict()).toMatch(
          /^Accepted\..*NumberTheory.infinitely_many_primes as it is stated above\./,
        );
        await page.evaluate(axe.source);
        expect((await page.evaluate(() => globalThis.axe.run({ preload: false }))).violations).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

        const path = await exportPath();
        const lines = gunzipSync(readFileSync(path))
          .toString()
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
        const theorem = (name) => {
          const id = lines.find(({ str }) => str?.str === name).in;
          return lines.find(({ thm }) => thm?.name === id);
        };
        const [euclid, lemma] = [theorem(EUCLID), theorem('factorial_pos')];
        const withLine = (old, replacement) => {
          const text = lines.map((line) => JSON.stringify(line === old ? replacement : line)).join('\n');
          writeFileSync(path, gzipSync(`${text}\n`));
          return verdict();
        };
        expect(await withLine(euclid, { thm: { ...euclid.thm, value: lemma.thm.value } })).toMatch(
          /^Refused\. The kernel rejects NumberTheory.infinitely_many_primes/,
        );
        expect(await withLine(euclid, { thm: { ...lemma.thm, name: euclid.thm.name } })).toMatch(
          /^Refused\..*not the statement/,
        );
        const { name, levelParams, type } = lemma.thm;
        expect(await withLine(lemma, { axiom: { name, levelParams, type, isUnsafe: false } })).toMatch(
          /^Refused\..*axiom NumberTheory.factorial_pos/,
        );
      },
      LONG,
    );
  });

  it(
    'loses exactly what rests on a broken lemma, and replays no more',
    () => {
      const before = statusesOf(root);
      const path = join(root, 'lean/NumberTheory/Primes.lean');
      writeFileSync(path, readFileSync(path, 'utf8').replace('| 0 => Nat.one_pos', '| 0 => Nat.nonsense'));
      const resting = [EUCLID, 'long_prime_gaps'].map((name) => `NumberTheory.${name}`);
      expect(run(root, 'build', '--no-battery').replayed).toEqual(resting);
      const changed = statusesOf(root).filter(
        (status, place) => status.proof_state !== before[place].proof_state,
      );
      expect(changed.map(({ bindings, proof_state }) => [bindings[0].decl, proof_state])).toEqual(
        resting.map((name) => [name, 'proved_on_open_lemmas']),
      );
    },
    LONG,
  );

  it('has no level in its wiki that was typed into build/', () => {
    const path = join(root, 'build/status.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"E\d"/g, '"E5"'));
    const out = folderWith();
    expect(m2(root, ['site', 'build', '--out', out], env).stderr).toContain('build/ is not as m2 built it');
    expect(readFileSync(join(out, 'api/nodes.json'), 'utf8')).not.toContain('"E5"');
  });
});
