import { M2Error } from '@m2/diagnostics';
import type { Adapter, Gathering, Item } from '@m2/ingest';
import {
  type Block,
  inlinesOf,
  targetOf as linkOf,
  normalTitle,
  type Page,
  parseWikitext,
  plainText,
  readPages,
} from '@m2/mediawiki';
import { mentionFiles, mentionsFolder, readMentions } from '@m2/records';
import { compareBytes, quote } from '@m2/text';
import { listNodeFiles, readNodeFile } from '@m2/tree';
import { readElements, textOf } from '@m2/xml';
import { listAt, textAt, textsAt } from '../../values.js';
import { escapeXml } from '../xml-text.js';
import { linksIn, placeOf, targetOf, titlesIn } from './pages.js';
import { isMultistream, pagesInDump, pageXml } from './wikipedia-dump.js';

const HOME = 'https://en.wikipedia.org';
const FILE = 'articles.xml';
/** The sections after an article's body. */
const APPENDIX =
  /^(?:see also|notes|references|footnotes|citations|sources|bibliography|further reading|external links)$/i;

export const wikipedia: Adapter = {
  source: {
    id: 'wikipedia',
    name: 'Wikipedia',
    kind: 'wiki',
    home: HOME,
    licence: 'CC-BY-SA-4.0',
    licenceAt: `${HOME}/wiki/Wikipedia:Copyrights`,
    authored: 'human',
    channel: 'dump',
    attribution: `Wikipedia contributors, ${HOME}, CC BY-SA 4.0`,
  },
  name: 'wikipedia/1',
  url: 'https://dumps.wikimedia.org/enwiki/latest/enwiki-latest-pages-articles-multistream.xml.bz2',
  reads: FILE,
  // An article that the tree stops naming has not left Wikipedia.
  isPartial: true,
  gathersFrom: isMultistream,
  gather,
  async *read(snapshot) {
    const titles = await titlesIn(snapshot, FILE, ({ namespace }) => namespace === 0);
    for await (const page of readPages(snapshot.chunks(FILE), FILE))
      if (page.namespace === 0 && !targetOf(page)) yield articleOf(page, titles);
    for await (const missing of readElements(snapshot.chunks(FILE), { path: FILE, wanted: ['missing'] }))
      snapshot.report(
        FILE,
        missing.line,
        `the tree names ${quote(textOf(missing))}, which the dump does not have`,
      );
  },
};

async function gather(gathering: Gathering): Promise<undefined> {
  const { root, source, append } = gathering;
  const titles = titlesNamedIn(root, source.id);
  if (titles.size === 0)
    throw new M2Error('refused', 'the tree names no article of Wikipedia', {
      remedy:
        'Name one in the same_as or close_to of a node, or first run: m2 ingest thousand_plus --mentions',
    });
  const missing = new Set(titles);
  append(FILE, '<mediawiki><siteinfo/>\n');
  for await (const page of pagesInDump(titles, gathering)) {
    missing.delete(page.title);
    append(FILE, pageXml(page));
  }
  for (const title of [...missing].sort(compareBytes))
    append(FILE, `<missing>${escapeXml(title)}</missing>\n`);
  append(FILE, '</mediawiki>\n');
}

function titlesNamedIn(root: string, source: string): Set<string> {
  const titles = new Set<string>();
  const add = (written: readonly string[] = []) => {
    for (const each of written) titles.add(linkOf(each).title);
  };
  for (const file of listNodeFiles(root).files) {
    const fields = readNodeFile(root, file).node?.fields;
    add(textsAt(fields, 'same_as', 'wikipedia'));
    for (const edge of listAt(fields, 'close_to'))
      if (textAt(edge, 'system') === 'wikipedia') add(textsAt(edge, 'id'));
  }
  // With this source's own mentions, no article would ever be let go.
  const others = mentionFiles(root).filter((path) => !path.startsWith(`${mentionsFolder(source)}/`));
  for (const { value } of readMentions(root, others)) {
    add(value.ids?.wikipedia);
    add(value.related?.wikipedia);
  }
  titles.delete('');
  return titles;
}

function articleOf(page: Page, { resolve, redirectsTo }: Awaited<ReturnType<typeof titlesIn>>): Item {
  const id = normalTitle(page.title);
  const blocks = parseWikitext(page.text);
  const { whole, parts } = redirectsTo(id);
  const description = [...inlinesOf(blocks)].flatMap((node) =>
    node.type === 'template' && node.name === 'short description' ? plainText(node.params.get('1')) : [],
  );
  return {
    ...{ id, kind: 'unknown', type: 'article', title: id, aliases: whole, ...placeOf(HOME, page) },
    // A title that leads to a section is of something that the article only treats.
    ids: { wikipedia: whole },
    related: { wikipedia: parts },
    refs: linksIn(blocks, 'page').flatMap((title) => resolve(title) ?? []),
    extra: {
      page_id: page.id,
      description: description.find((text) => !/^none$/i.test(text)),
      categories: linksIn(blocks, 'category'),
      revision: page.revision,
      revised_by: page.author,
    },
    text: plainText(bodyOf(blocks)),
    format: 'markdown',
  };
}

function bodyOf(blocks: readonly Block[]): Block[] {
  let isBody = true;
  return blocks.filter((block) => {
    if (block.type === 'heading' && block.level <= 2) isBody = !APPENDIX.test(plainText([block]));
    return isBody;
  });
}
