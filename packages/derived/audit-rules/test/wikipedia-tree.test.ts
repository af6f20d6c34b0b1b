import { importCorpus, resolveRow } from '@m2/inventory';
import { readMentions } from '@m2/records';
import { extractArticles } from '@m2/wikipedia';
import { expect, it } from 'vitest';
import { filesOf, folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { mentionsWith } from '../../../../fixtures/inventory.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { adapterWith } from '../../../sources/ingest/test/world.js';
import { audit } from './world.js';

const LEAD =
  'A widget is a toothed wheel whose teeth, counted in either direction around the rim, repeat with a period that divides the number of its spokes.';
const WIDGET = `${LEAD}
== Spoke lemma ==
{{math theorem|name=Spoke lemma|Each has a spoke.}}
{{math proof|Count them.}}
== Examples ==
* The first wheel.
* The second wheel.
== Remark ==
It turns.`;
const REDIRECTS = 'manifests/wikipedia/redirects.tsv';

async function stage(files = {}) {
  const [root, wikipedia] = [folderWith({ 'nodes/.keep': '', ...files }), folderWith()];
  const write = async (text, { revision = 5, page = 1, title = 'Widget' } = {}) => {
    const header = ` page: ${page}\n title: ${title}\n revision: ${revision}\n timestamp: 2026-01-01T00:00:00Z`;
    writeFiles(wikipedia, {
      [`content/wikitext/0000/${page}.wiki`]: `<!-- wikipedia: en\n${header} -->\n${text}\n`,
    });
    await extractArticles(wikipedia);
  };
  await write(WIDGET);
  const options = {
    adapters: [adapterWith({ id: 'wikipedia', kind: 'wiki', licence: 'CC-BY-SA-4.0' })],
    ...{ approvedBy: 'github:curator', today: '2027-01-10' },
  };
  return {
    ...{ root, wikipedia, write },
    load: async (corpus = wikipedia) =>
      (await importCorpus(root, [{ source: 'wikipedia', corpus }], options)).sources[0],
    mentions: () => Array.from(readMentions(root), ({ value }) => value).filter(({ by }) => by),
    found: async (rule) =>
      (await audit(rule, root, { wikipedia })).findings.map((line) => line.replace(/^records\S+ /, '')),
  };
}

it('imports an article and its items with none of their text, and joins it to a list that names a redirect', async () => {
  const { root, wikipedia, load, mentions } = await stage(
    mentionsWith({ 'thousand_plus:Q1': { ids: { wikipedia: ['Cogwheel'] } } }),
  );
  writeFiles(wikipedia, { [REDIRECTS]: 'title\tpage\tanchor\nCogwheel\t1\t' });
  expect(await load()).toMatchObject({ articles: 1, mentions: 5, added: 5, attached: 1, problems: [] });
  expect(
    mentions()
      .map(({ kind, name }) => `${kind} ${name}`)
      .sort(),
  ).toEqual([
    'concept Widget',
    'example Widget: Examples',
    'example Widget: Examples',
    'proof Widget: Proof',
    'statement Spoke lemma',
  ]);
  expect(JSON.stringify(mentions())).not.toMatch(/toothed|a spoke|first wheel/);
  expect(resolveRow(root, 'wikipedia:Widget').id).toBe(resolveRow(root, 'thousand_plus:Q1').id);
  const [lemma, proof] = ['statement', 'proof'].map((kind) => mentions().find((each) => each.kind === kind));
  expect(resolveRow(root, lemma.id).proofs).toEqual([proof.id]);
  const before = filesOf(root);
  await load();
  expect(filesOf(root)).toEqual(before);
  await expect(load(folderWith())).rejects.toThrow('has no article of a Wikipedia corpus');
});

it('keeps the ids of items across revisions, and Y04 finds those that are new', async () => {
  const { root, wikipedia, write, load, mentions, found } = await stage();
  expect((await audit('Y04', root, { wikipedia })).state).toBe('n/a');
  await load();
  const lemma = mentions().find(({ kind }) => kind === 'statement').id;
  await write(WIDGET.replace('Each has', 'Every one has').replace('* The first', '* A new one.\n$&'), {
    revision: 6,
  });
  // The two old entries have moved, and are the same.
  expect(await found('Y04')).toEqual([expect.stringMatching(/#\w{8}, "Widget: Examples", has no/)]);
  expect(await load()).toMatchObject({ added: 1, retired: 0 });
  expect(mentions().find(({ id }) => id === lemma).locator).toBe('en:1@r6');
  expect(await found('Y04')).toEqual([]);

  const objects = 'analysis/objects/0000/1.md';
  writeFiles(wikipedia, { [objects]: filesOf(wikipedia)[objects].replace(/"lines":\[.*?\]/, '"lines":3') });
  expect((await load()).problems).toEqual([`${objects}:11: the header has no valid "objects.0.lines"`]);
  writeFiles(wikipedia, { [objects]: 'cut' });
  expect(await load()).toMatchObject({
    retired: 0,
    problems: [expect.stringContaining('objects/0000/1.md:1')],
  });
  writeFiles(wikipedia, { 'manifests/wikipedia/stopped.tsv': 'page\treason\n1\tdeleted' });
  expect(await load()).toMatchObject({ articles: 0, retired: 6 });
});

it('Y12 finds a redirect that names no mention', async () => {
  const { wikipedia, load, found } = await stage();
  writeFiles(wikipedia, { [REDIRECTS]: 'title\tpage\tanchor\nCogwheel\t1\t\nRim\t1\tGone' });
  await load();
  expect(await found('Y12')).toEqual(['Y12: no mention has the name "Rim", which leads to "Widget#Gone"']);
});

it('Y06 wants a revision, and Y11 the article and the section', async () => {
  const [page, sections] = ['https://en.wikipedia.org/wiki/Widget', ['Summary']];
  const sources = {
    AAAAAA: { wikipedia: 'en:1@r4', sections },
    BBBBBB: { url: page, locator: 'https://en.wikipedia.org/w/index.php?title=Widget&oldid=4', sections },
    CCCCCC: { url: page, sections },
    DDDDDD: { wikipedia: 'en:1@r4' },
    EEEEEE: { wikipedia: 'en:12@r4', sections },
  };
  const nodes = Object.entries(sources).map(([tag, source]) =>
    nodeFile(tag, 'concept', { sources: [source] }, `## Summary\n\n${LEAD}\n`),
  );
  const { root, found } = await stage(Object.assign(nodeFile('FFFFFF', 'concept'), ...nodes));
  expect(await found('Y06')).toEqual([
    'nodes/CCC/CCCCCC.md:5:18: Y06: this cites Wikipedia, and names no revision',
  ]);
  expect(await found('Y11')).toEqual(
    ['DDD/DDDDDD', 'EEE/EEEEEE'].map(
      (path) => `nodes/${path}.md:10:1: Y11: this copies the article "Widget", and no source says so`,
    ),
  );
  expect((await audit('Y11', root)).state).toBe('n/a');
});
