import { gzipSync } from 'node:zlib';
import { checkSite } from '@m2/publish';
import { describe, expect, it } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { brokenLinks, EXAMPLE, sectionOf, textOf, useAssets } from './site.js';

const { siteOf } = useAssets();
const tagOf = (number) => `A${String(number).padStart(5, '0')}`;
const many = (count, fileOf) => Object.assign({}, ...Array.from({ length: count }, (_, n) => fileOf(n)));

describe('a whole site', () => {
  it('has no broken link, and is the same bytes from another path', async () => {
    const { files, report, out } = await siteOf(EXAMPLE);
    expect((await checkSite(out)).findings).toEqual([]);
    expect(report).toMatchObject({ findings: [], dangling: [], circular: [] });
    expect(brokenLinks(files)).toEqual([]);
    expect(Object.values(files).filter((text) => text.includes('class="bad-math"'))).toEqual([]);
    expect((await siteOf(filesOf(EXAMPLE))).files).toEqual(files);

    const { 'wiki/euclids-theorem/index.html': unchecked, ...rest } = files;
    expect(textOf(unchecked)).not.toContain('sorry');
    expect(brokenLinks(rest)).toContain('index.html: wiki/euclids-theorem/');
  });

  it('exists for a tree with no nodes', async () => {
    const { files } = await siteOf({});
    expect(textOf(files['index.html'])).toContain('This tree has no entries yet.');
    expect(brokenLinks(files)).toEqual([]);
  });

  it('lists the nodes on the front page when there are no topics', async () => {
    const { files } = await siteOf(nodeFile('AAAAAA', 'statement', { name: 'Alone' }));
    expect(textOf(files['index.html'])).toContain('Contents Results Alone theorem E1');
  });

  it('exists for a tree with faults, and reports them', async () => {
    const { files, report, pageOf } = await siteOf({
      ...nodeFile('AAAAAA', 'statement', { uses: ['BBBBBB'], topics: ['TTTTTT'] }, '[[lost|ZZZZZZ]]'),
      ...nodeFile('BBBBBB', 'statement', { uses: ['AAAAAA', 'YYYYYY'], role: 7 }),
      ...nodeFile('TTTTTT', 'topic', { topics: ['VVVVVV'] }),
      ...nodeFile('VVVVVV', 'topic', { topics: ['TTTTTT'] }),
      ...nodeFile('~0123abcd', 'computation', {
        ...Object.fromEntries(['engine', 'retired', 'output', 'certificate'].map((key) => [key, {}])),
        ...Object.fromEntries(
          ['formal', 'sources', 'bounds', 'close_to', 'external', 'notation', 'conventions'].map((key) => [
            key,
            [{}],
          ]),
        ),
      }),
      'nodes/CCC/CCCCCC.md': '---\nname: [\n---\n',
    });
    expect(report.findings.map(({ path }) => path)).toEqual(['nodes/CCC/CCCCCC.md']);
    expect(report.dangling.map(({ target }) => target)).toEqual(['ZZZZZZ', 'YYYYYY']);
    expect(report.circular).toEqual(['AAAAAA', 'BBBBBB']);
    expect(pageOf('AAAAAA')).toContain(
      '<span class="dangling" title="ZZZZZZ is not in this tree">lost</span>',
    );
    expect(pageOf('AAAAAA')).toContain('runs through a cycle');
    expect(pageOf('~0123abcd')).not.toContain('undefined');
    expect(brokenLinks(files)).toEqual([]);
  });

  it("keeps a user's markup as text on every page", async () => {
    const evil = '"></title></script><script>x()</script>';
    const sources = [{ url: 'javascript:x()', note: evil, locator: evil }, { doi: evil }];
    const shared = {
      name: evil,
      topics: ['TTTTTT'],
      msc: [evil],
      audience: evil,
      sources,
      same_as: { oeis: evil },
    };
    const body = `${evil}\n\n## ${evil}\n\n[[${evil}|${evil}]] $${evil}$`;
    const tree = {
      ...nodeFile('TTTTTT', 'topic', { name: evil }, body),
      ...nodeFile(
        'AAAAAA',
        'statement',
        { ...shared, role: evil, uses: ['BBBBBB', evil], formal: [{ decl: evil }] },
        body,
      ),
      ...nodeFile('BBBBBB', 'conjecture', { ...shared, history: { posed_by: evil } }, body),
      ...nodeFile('CCCCCC', 'proof', { ...shared, proves: 'AAAAAA' }, body),
      ...nodeFile(
        'DDDDDD',
        'example',
        { ...shared, retired: { date: evil, reason: evil, note: evil } },
        body,
      ),
    };
    const { files, pageOf } = await siteOf(tree, { title: evil });
    for (const [path, page] of Object.entries(files).filter(([path]) => path.endsWith('.html'))) {
      const own = /<script (?:type="application\/ld\+json"|defer src="[./]*assets\/\w+\.js")>/g;
      expect(page.replace(own, ''), path).not.toMatch(/<script|href="javascript/);
      expect(page.match(/<title>/g)?.length, path).toBe(page.match(/<\/title>/g)?.length);
    }
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(pageOf('AAAAAA'))[1]).name).toBe(evil);
    expect(/<svg.*<\/svg>/s.exec(pageOf('AAAAAA'))[0]).toContain('&lt;script&gt;');
  });

  it('splits long lists, bounds figures and keeps pages light', async () => {
    const { files, pageOf } = await siteOf({
      ...nodeFile('TTTTTT', 'topic'),
      ...nodeFile('HHHHHH', 'definition'),
      ...many(450, (n) =>
        nodeFile(tagOf(n), 'statement', { topics: ['TTTTTT'], uses: ['HHHHHH', tagOf(n + 1)] }),
      ),
    });
    for (const list of ['all', 'frontier', 'wiki/node-tttttt']) {
      const pages = [files[`${list}/index.html`], files[`${list}/2/index.html`]];
      expect(new Set(pages.join().match(/Node A\d{5}/g)).size).toBe(450);
    }
    expect(pageOf(tagOf(0)).match(/<rect class="box"/g)).toHaveLength(40);
    expect(pageOf(tagOf(0))).toContain('The 40 nearest steps');
    expect(pageOf('HHHHHH')).toContain('390 more');
    expect(brokenLinks(files)).toEqual([]);
    const pages = Object.keys(files).filter((path) => path.endsWith('.html'));
    expect(pages.filter((path) => gzipSync(files[path]).length >= 50_000)).toEqual([]);
  });

  it('names its public address and its date when given them', async () => {
    const options = { url: 'https://example.org/maths', date: '2027-02-28' };
    const { files, pageOf } = await siteOf(nodeFile('AAAAAA', 'concept', { name: 'Ring' }), options);
    expect(pageOf('AAAAAA')).toContain('<link rel="canonical" href="https://example.org/maths/wiki/ring/">');
    expect(textOf(pageOf('AAAAAA'))).toContain('Edition of 2027-02-28.');
    expect(files['404.html']).toContain('href="/maths/assets/site.css"');
    expect(files['llms.txt']).toContain('- [Ring](https://example.org/maths/node/AAAAAA.md): concept');
    await expect(siteOf({}, { date: '2027-02-30' })).rejects.toThrow('is not a date');
    await expect(siteOf({}, { url: 'javascript:x' })).rejects.toThrow('is not the address of a site');
  });
});

describe("a node's page", () => {
  const tree = {
    ...nodeFile('AAAAAA', 'statement', {
      role: 'lemma',
      name: 'Claim',
      aliases: ['claim'],
      proofs: ['QQQQQQ', 'PPPPPP'],
      sources: [{ doi: '10.1000/a#b', locator: 'Lemma 2' }],
    }),
    ...nodeFile('PPPPPP', 'proof', { proves: 'AAAAAA', uses: ['DDDDDD', 'GGGGGG'] }, '## Proof\n\nShort.'),
    ...nodeFile('QQQQQQ', 'proof', { proves: 'AAAAAA', uses: ['BBBBBB'] }, '## Proof\n\nLong.'),
    ...nodeFile('BBBBBB', 'statement', { uses: ['DDDDDD'] }),
    ...nodeFile('GGGGGG', 'conjecture', { name: 'Guess' }),
    ...nodeFile('CCCCCC', 'concept', {}, '## Summary\n\nSee [[this|claim]].\n\n## Odd\n\nStill shown.'),
    ...nodeFile(
      'DDDDDD',
      'definition',
      { name: 'Ground', defines: 'CCCCCC' },
      '## Definition\n\nDefined so.',
    ),
    ...nodeFile('EEEEEE', 'exercise', { about: ['AAAAAA'] }, '## Exercise\n\nTry.\n\n## Solution\n\nSecret.'),
    ...nodeFile('FFFFFF', 'example', {}, '## Example\n\nTry.\n\n## Remarks\n\n### Answer\n\nOld secret.'),
    ...nodeFile('RRRRRR', 'statement', {
      retired: { date: '2027-01-01', reason: 'duplicate', successor: ['AAAAAA'] },
    }),
  };

  it('has the statement, its evidence, its proofs in order, its sources and its backlinks', async () => {
    const page = (await siteOf(tree)).pageOf('AAAAAA');
    expect(textOf(page)).toMatch(
      /Lemma\. Some text\. E3 Refereed\..*It rests on Guess, which is open\..*Long\..*Short\./,
    );
    expect(sectionOf(page, 'sources')).toContain('href="https://doi.org/10.1000/a%23b"');
    expect(textOf(sectionOf(page, 'connections'))).toContain('Mentioned in Node CCCCCC');
  });

  it('draws and lists the same closure, foundations first', async () => {
    const closure = sectionOf((await siteOf(tree)).pageOf('AAAAAA'), 'closure');
    const boxes = Array.from(
      closure.matchAll(/translate\(\S+ (\d+)\)">.*?<title>([^<]*)/g),
      ([, y, name]) => [name, y === '1'],
    );
    expect(Object.fromEntries(boxes)).toEqual({
      Ground: true,
      'Guess (E0, open)': true,
      'Claim (E3, refereed)': false,
    });
    expect(textOf(closure)).toContain(
      'Reading list Ground definition Guess conjecture E0 Claim, with proof lemma E3',
    );
  });

  it("has a concept's definitions, unknown sections, folded solutions and a notice of retirement", async () => {
    const { pageOf } = await siteOf(tree);
    expect(textOf(pageOf('CCCCCC'))).toContain('Definition Ground Defined so. Odd Still shown.');
    for (const tag of ['AAAAAA', 'EEEEEE'])
      expect(pageOf(tag)).toMatch(/<details><summary>Solution<.*Secret/);
    expect(pageOf('FFFFFF')).toMatch(/<details><summary>Answer<.*Old secret/);
    expect(textOf(pageOf('RRRRRR'))).toContain(
      'withdrawn on 2027-01-01 as a duplicate. Read instead: Claim.',
    );
  });

  it('has copies for programs', async () => {
    const { files } = await siteOf(tree);
    expect(files['node/AAAAAA.md']).toBe(tree['nodes/AAA/AAAAAA.md']);
    expect(files['llms-full.txt']).toContain(tree['nodes/AAA/AAAAAA.md']);
    expect(JSON.parse(files['api/node/AAAAAA.json'])).toMatchObject({
      page: 'wiki/claim/',
      backlinks: ['CCCCCC'],
    });
    expect(JSON.parse(files['api/nodes.json']).nodes).toHaveLength(10);
  });

  it('shows the status of a build, unless the statement has changed since', async () => {
    const { files } = await siteOf(tree);
    const built = (tag) => ({ ...JSON.parse(files[`api/node/${tag}.json`]).status, evidence: 'E5' });
    const records = [built('AAAAAA'), { ...built('BBBBBB'), statement_hash: 'blake3:old' }];
    const { pageOf, report } = await siteOf(tree, {
      build: folderWith({ 'status.json': JSON.stringify(records) }),
    });
    expect(textOf(pageOf('AAAAAA'))).toContain('E5 Kernel-checked.');
    expect(textOf(pageOf('BBBBBB'))).toContain('E1 Claimed.');
    expect(report.unbuilt).toContain('BBBBBB');

    const build = folderWith({ 'status.json': '[{"tag": "AAAAAA", "evidence": "E9"}]' });
    await expect(siteOf(tree, { build })).rejects.toThrow('status.json: item 1 is not a status record');
  });
});

describe('what a newcomer meets', () => {
  it('keeps missing nodes out of the reading list, and names them under it', async () => {
    const { pageOf } = await siteOf({
      ...nodeFile('AAAAAA', 'statement', { uses: ['YYYYYY', 'BBBBBB', 'ZZZZZZ'] }),
      ...nodeFile('BBBBBB', 'definition'),
    });
    expect(textOf(sectionOf(pageOf('AAAAAA'), 'closure'))).toContain(
      'Reading list Node BBBBBB definition Node AAAAAA theorem E1 Needed too, and not in this tree: YYYYYY, ZZZZZZ.',
    );
  });

  it('links fidelity and flags to their meaning, and gives counts that add up', async () => {
    const { files, pageOf } = await siteOf({
      ...nodeFile('AAAAAA', 'statement', { formal: [{ system: 'lean4', decl: 'a', match: 'exact' }] }),
      ...nodeFile('BBBBBB', 'conjecture'),
    });
    expect(pageOf('AAAAAA')).toContain('evidence/#fidelity">F0</a>');
    expect(pageOf('AAAAAA')).toContain('evidence/#marks">orphan</a>');
    expect(files['index.html']).toContain('1 statement<br>1 other');
  });
});
