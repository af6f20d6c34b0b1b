import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { describeWith } from '../../../../fixtures/needs.js';
import { DUMP, dumpFiles, PAGES, world } from '../../../../fixtures/wikipedia.js';
import {
  buildScope,
  collectPointers,
  drawGold,
  extractArticles,
  fetchArticles,
  fetchParsoid,
  measureGold,
  refreshArticles,
  takeCensus,
} from '../src/index.js';

const read = (root, path) => readFileSync(`${root}/${path}`, 'utf8');
const header = (root, path) => parse(read(root, path).split('\n---\n')[0]);
const rows = (root, name, count) =>
  read(root, `manifests/wikipedia/${name}`)
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').slice(0, count).join(' ').trim());
const committed = (root) =>
  Object.entries(filesOf(root)).filter(([path]) => !/^(?:work|reports\/runs)/.test(path));

async function fetched() {
  const made = await world();
  await buildScope(made.root, made.options);
  await fetchArticles(made.root, made.options);
  return made;
}

describeWith('bzip2', 'a corpus', () => {
  test('goes from a dump to a strong census', async () => {
    const { folder, root, options, service, lags } = await world();
    lags.left = 2;
    const scope = await buildScope(root, { ...options, props: `${folder}/props.sql` });
    expect(scope).toEqual({
      dump: '20261001',
      loaded: true,
      candidates: 8,
      inScope: 5,
      pending: 2,
      unknown: ['No such'],
    });
    expect(rows(root, 'candidates.tsv', 4)).toEqual([
      '10 Widget S1,S6,S7 math',
      '11 Cog S1 math',
      '16 Laser S3 not-math',
      '20 Pin S6 math',
      '21 Sprocket S6,S8 pending',
      '22 Stub S8 pending',
      '24 List of parts S1 math',
      '20025 "Q&A ""ring""" S4 math',
    ]);

    const run = await fetchArticles(root, options);
    expect(run).toMatchObject({ articles: 5, pages: 5, failures: [], requests: 2 });
    expect(header(root, run.record)).toMatchObject({
      command: 'm2 wp fetch',
      dump: '20261001',
      pages: 5,
      finished: true,
    });
    expect(header(root, 'metadata/0000/10.md')).toMatchObject({
      ...{ revision: 100, categories: ['Algebra'], projects: ['Mathematics'], class: 'B', importance: 'Low' },
      ...{
        wikidata: 'Q42',
        description: 'A small part',
        redirects: ['Dual widget', 'Flipped widget', 'Lemma of widgets'],
      },
    });
    // The dump caught an edit that was reverted.
    expect(header(root, 'metadata/0000/11.md')).toMatchObject({ revision: 112, settled_revision: 114 });
    expect(read(root, 'content/wikitext/0000/11.wiki')).toMatch(/oldid=112 -->\nA cog, as it stood.\n$/);
    expect(read(root, 'content/markdown/0000/10.md')).toMatch(
      /is a \[cog\]\(wikipedia:\/\/en\/11\) with .* a Sprocket\./,
    );
    const census = () => header(root, 'analysis/census/0000/10.md');
    expect(census().strength).toBe('weak');

    const html = await fetchParsoid(root, options);
    expect([html.pages, html.failures.map(({ page }) => page)]).toEqual([1, [20025, 11, 24, 20]]);
    expect((await fetchParsoid(root, { ...options, pages: [10] })).requests).toBe(0);
    await extractArticles(root, options);
    expect(census().strength).toBe('normal');
    expect(census().readings.map(({ text, html }) => [text, html])).toEqual([
      [3, 3],
      [3, 3],
      [1, 1],
      [3, 3],
    ]);

    await collectPointers(root);
    await extractArticles(root, options);
    expect(census()).toMatchObject({ strength: 'strong', witnesses: ['W-text', 'W-html', 'W-in'] });
    expect(header(root, 'work/pointers/0002/20025.md').pointers).toEqual([]);

    await collectPointers(root, options);
    const sent = service.seen.length;
    await extractArticles(root, options);
    expect(service.seen).toHaveLength(sent);
    expect(census().strength).toBe('normal');
    expect(
      census().pointers.map(({ from, anchor, count, object, finding }) => [
        from,
        anchor,
        count,
        object ?? finding,
      ]),
    ).toEqual([
      ['Dual widget', 'Duals', undefined, 'o3'],
      ['Flipped widget', 'Flip', undefined, 'o3'],
      ['Lemma of widgets', 'Widget.20lemma', undefined, 'o2'],
      ['Cog', 'Gone', 1, 'broken-anchor'],
      ['Cog', 'History', 1, 'o4'],
      ['Laser', 'Made', 1, 'template-anchor'],
    ]);
    expect(header(root, 'analysis/objects/0000/10.md').objects).toMatchObject([
      { kind: 'definition', name: 'Widget', from: 'lead' },
      { kind: 'lemma', name: 'Widget lemma', lines: [12, 12], aliases: ['Lemma of widgets'] },
      { kind: 'pointer-item', name: 'Dual widget', aliases: ['Flipped widget'] },
      { kind: 'section', name: 'History' },
    ]);
    expect(await takeCensus(root)).toMatchObject({
      articles: 5,
      open: [],
      strengths: { weak: 4, normal: 1 },
    });
  });

  test('is the same after a second run, and when the dump is read over HTTP', async () => {
    const { root, options, service } = await fetched();
    const first = committed(root);
    expect((await buildScope(root, options)).loaded).toBe(false);
    await fetchArticles(root, { ...options, dump: `${service.url}/${DUMP}` });
    await extractArticles(root, options);
    expect(committed(root)).toEqual(first);
  });

  test('keeps the lists that it was given, so that a later run needs no flag and no site', async () => {
    const { folder, root, options, service } = await world();
    writeFiles(folder, { 'tags.tsv': 'title\tproject\nWidget\tMathematics\n', 'classed.txt': 'Laser\n' });
    await buildScope(root, { ...options, assess: `${folder}/tags.tsv`, wikidata: `${folder}/classed.txt` });
    const first = read(root, 'manifests/wikipedia/candidates.tsv');
    expect(first).toMatch(/S1[\s\S]*S5[\s\S]*S4/);
    await buildScope(root, { site: options.site });
    expect([read(root, 'manifests/wikipedia/candidates.tsv'), service.seen]).toEqual([first, []]);
  });

  test('reads cited articles first, then the pilot, then by importance', async () => {
    const { root, options } = await world();
    writeFiles(root, { 'manifests/wikipedia/pilot.txt': 'pin\n' });
    await buildScope(root, options);
    await fetchArticles(root, { ...options, limit: 3 });
    expect(
      rows(root, 'scope.tsv', 3)
        .filter((row) => row.endsWith('extracted'))
        .map(parseFloat),
    ).toEqual([11, 20, 20025]);
  });

  test('stops what a later dump has deleted or merged, and goes on past a damaged stream', async () => {
    const { root, options } = await world();
    await buildScope(root, options);
    const later = PAGES.filter(({ id }) => id !== 20).map((page) =>
      page.id === 24 ? { ...page, text: '#REDIRECT [[Cogs]]' } : page,
    );
    const files = dumpFiles(later);
    files[DUMP][400] ^= 1;
    const run = await fetchArticles(root, { ...options, dump: `${folderWith(files)}/${DUMP}` });
    expect(rows(root, 'stopped.tsv', 3)).toEqual(['20 deleted', '24 merged 11']);
    expect([run.pages, run.failures.map(({ page }) => page)]).toEqual([1, [10, 11]]);
    expect(read(root, run.record)).toContain('the bzip2 data');
  });

  test('a refresh takes settled revisions only, and a dump does not undo it', async () => {
    const { root, options, pages, histories } = await fetched();
    histories[11].unshift({ revid: 115, timestamp: new Date().toISOString(), text: 'Just typed.' });
    pages.splice(
      pages.findIndex(({ id }) => id === 20),
      1,
    );
    pages.find(({ id }) => id === 24).text = '#REDIRECT [[Widget]]';
    expect(await refreshArticles(root, { ...options, check: true })).toMatchObject({
      articles: 5,
      pages: 1,
      stopped: 2,
    });
    expect([header(root, 'metadata/0000/11.md').revision, rows(root, 'stopped.tsv', 3)]).toEqual([112, []]);
    await refreshArticles(root, options);
    await fetchArticles(root, { ...options, pages: [11] });
    expect(read(root, 'analysis/objects/0000/11.md')).toContain('A cog, mended.');
    expect(rows(root, 'stopped.tsv', 3)).toEqual(['20 deleted', '24 merged 10']);
  });

  test('takes verdicts for pending candidates alone', async () => {
    const { root, options } = await world();
    writeFiles(root, { 'manifests/wikipedia/verdicts.tsv': 'page\tverdict\n21\tuses-math\n10\tnot-math\n' });
    await buildScope(root, options);
    expect(rows(root, 'scope.tsv', 1)).toEqual(['10', '11', '20', '21', '24', '20025']);
    await expect(buildScope(root, { ...options, dump: '20261101' })).rejects.toThrow(
      'of the dump 20261001, and not of 20261101',
    );
  });

  test('fetches named articles, and waives a cue only for a reason', async () => {
    const { root, options, pages } = await world();
    pages.find(({ id }) => id === 20).text = 'A pin.\n== Proof ==\n== Lore ==\nSharp.';
    const report = await extractArticles(root, { ...options, titles: ['Dual widget', 'Nothing', 'Pin'] });
    expect(report).toEqual({
      pages: [10, 20],
      failures: [{ page: 'Nothing', message: 'there is no such article' }],
    });
    expect((await takeCensus(root)).open).toEqual([
      { path: 'content/wikitext/0000/20.wiki', line: 10, type: 'item-heading', label: 'Proof' },
    ]);
    writeFiles(root, {
      'manifests/wikipedia/waivers.yaml': '- { id: blank, reason: Nobody wrote it., page: 20, label: Proof }',
      'manifests/wikipedia/headings.yaml': 'Lore: remark',
    });
    await extractArticles(root, options);
    expect(header(root, 'analysis/census/0000/20.md').cues).toMatchObject([
      { waiver: 'blank' },
      { object: 'o2' },
    ]);
    expect((await extractArticles(root, { ...options, type: 'list' })).pages).toEqual([]);
  });

  test('keeps no captcha for HTML, and leaves a newer file as it is', async () => {
    const { root, options, service } = await fetched();
    service.faults.push('page');
    await expect(fetchParsoid(root, { ...options, pages: [10] })).rejects.toThrow("not Parsoid's");
    expect(existsSync(`${root}/work/parsoid`)).toBe(false);
    const newer = '---\nformat: 2\n---\n';
    writeFiles(root, { 'analysis/objects/0000/10.md': newer });
    const { pages, failures } = await extractArticles(root, options);
    expect([pages.length, failures[0].message]).toEqual([4, expect.stringContaining('of format 2')]);
    expect(read(root, 'analysis/objects/0000/10.md')).toBe(newer);
  });

  test.each([
    ['templates.yaml', 'a: ignore\nb: theorm', 'templates.yaml:2: "b" has no known role'],
    ['waivers.yaml', '\n- { id: all, reason: No. }', 'waivers.yaml:2: this waiver would cover every cue'],
    ['waivers.yaml', '- { id: a, page: 1 }', 'waivers.yaml:1: this waiver has no reason'],
    ['categories.yaml', 'depth: 2\nroot: [A]', 'categories.yaml:2: "root" is not valid'],
    ['verdicts.tsv', 'page\tverdict\n\n21\tmaybe', 'verdicts.tsv:3: "maybe" is no verdict'],
    ['assess.tsv', 'Widget\tMathematics', 'assess.tsv:1: there is no column "title"'],
  ])('refuses a wrong %s', async (name, text, message) => {
    const { root, options } = await world();
    writeFiles(root, { [`manifests/wikipedia/${name}`]: text });
    await expect(buildScope(root, options).then(() => fetchArticles(root, options))).rejects.toThrow(message);
  });
});

test('the gold set is drawn by stratum, and weighted by population', () => {
  // 1,000 tagged articles are in scope, and 3,000 with one weak signal are not.
  const all = Array.from({ length: 4000 }, (_, page) => `${page}\tT\t${page < 1000 ? 'S1' : 'S6'}\tmath\t1`);
  const root = folderWith({
    'manifests/wikipedia/candidates.tsv': ['page\ttitle\tsignals\tverdict\tconfidence', ...all].join('\n'),
    'manifests/wikipedia/scope.tsv': ['page\ttitle\tstate', ...all.slice(0, 1000)].join('\n'),
  });
  const { path, strata } = drawGold(root, 7);
  expect(strata.map(({ drawn }) => drawn)).toEqual([500, 0, 1000, 0]);
  expect(() => measureGold(root)).toThrow('has no mark yet');

  // A tenth of each stratum is on the wrong side.
  const mark = (at) => (at <= 500 === (at % 10 === 0) ? 'not-math' : 'math');
  const marked = read(root, path)
    .split('\n')
    .map((line, at) => line.replace('\t\t', `\t${mark(at)}\t`))
    .join('\n');
  writeFiles(root, { [path]: marked });
  expect(measureGold(root)).toMatchObject({ marked: 1500, precision: 0.9, recall: 900 / 1200 });
  drawGold(root, 7);
  expect(read(root, path)).toBe(marked);
  expect(() => drawGold(root, 8)).toThrow(/would drop \d+ of the marks/);
});
