import { randomId } from '@m2/lab-protocol';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { labCaller } from '../../../bench/lib/lab-caller.js';
import { describeWith } from '../../../fixtures/needs.js';
import { handIn, operatorWith } from './operator.js';

const NAME = '<b id="planted">attic</b>';
const TEXTS = [
  '<script>document.title = "planted"</script> <img id="planted" src="x" onerror="document.title = this.id">',
  '[a link](javascript:alert(1)) ![an image](/planted.png) **stars** #suggestion',
  `</div></li><h1 id="planted"> ${'wide'.repeat(80)}`,
];

describeWith('chromium', "a lab's pages", (executablePath) => {
  async function busyLab() {
    const { lab, serve } = operatorWith();
    await lab('init', '--programs', 'capset-4,sorting-6');
    const server = await serve();
    const computer = labCaller(server);
    await computer.call('join', { name: NAME });
    for (const count of [9, 16]) await handIn(computer, 'capset-4', count, TEXTS[0]);
    for (const text of [...TEXTS, 'Try $x^2$, or $\\href{javascript:alert(1)}{y}$.'])
      await computer.call('post', { id: randomId(), program: 'capset-4', text, by: 'person' });
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    return { page, url: server.url, digits: computer.key.slice('ed25519:'.length) };
  }

  test('keep chat text as text, and set its mathematics', async () => {
    const { page, url } = await busyLab();
    await page.goto(`${url}/chat/capset-4/`);
    expect((await page.locator('.said').allTextContents()).slice(0, 3)).toEqual(TEXTS);
    expect(await page.locator('.said :is(a, img, script, strong, [href])').count()).toBe(0);
    expect(await page.locator('.said math msup').count()).toBe(1);
    await page.goto(`${url}/suggestions/`);
    expect(await page.locator('.said').allTextContents()).toEqual([TEXTS[1]]);
  });

  test('fit a phone, pass axe, draw the best result, and take no markup from a stranger', async () => {
    const { page, url, digits } = await busyLab();
    const failures = [];
    page.on('response', (response) => response.status() < 400 || failures.push(response.url()));
    const paths = [
      '',
      'problems/sorting-6/',
      'notebook/?query=script',
      'notebook/1/',
      'leaderboard/',
      `computers/${digits}/`,
      'chat/',
      'chat/capset-4/',
      'suggestions/',
      'log/',
      'join/',
      'problems/capset-4/',
    ];
    for (const path of paths) {
      await page.goto(`${url}/${path}`);
      await page.evaluate(axe.source);
      const found = await page.evaluate(async () => ({
        violations: (await window.axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
        isPlanted: document.getElementById('planted') !== null || document.title === 'planted',
        isTooWide: document.documentElement.scrollWidth > innerWidth,
      }));
      expect({ path, ...found }).toEqual({ path, violations: [], isPlanted: false, isTooWide: false });
    }
    expect(failures).toEqual([]);
    expect(await page.locator('.drawing figcaption').textContent()).toMatch(`16 points, found by ${NAME}`);
    expect(await page.locator('.drawing svg').isVisible()).toBe(true);
    expect(await page.locator('.progress-chart').getAttribute('aria-label')).toMatch(/^From 9 .* to 16 /);

    await page.goto(`${url}/leaderboard/`);
    const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
    expect(await cellsOf('best so far')).toContain('20');
    expect(await cellsOf('attic')).toContain('40');
  });
});
