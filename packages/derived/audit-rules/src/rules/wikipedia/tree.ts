// The rules on what a tree has taken from its Wikipedia corpus.
import { unescape as unescapeUrl } from 'node:querystring';
import { isMatch, openCopyCheck } from '@m2/copycheck';
import { M2Error } from '@m2/diagnostics';
import type { Source } from '@m2/node';
import {
  mentionFiles,
  mentionShard,
  mentionsFolder,
  readMentions,
  readStockPhrases,
  recordUri,
  STOCK_PHRASES_PATH,
} from '@m2/records';
import { quote } from '@m2/text';
import type { ExtractedArticle } from '@m2/wikipedia';
import type { Audit, AuditRule } from '../../rule.js';
import { grouped, liveNodes } from '../nodes.js';

type Article = Pick<ExtractedArticle, 'page' | 'title' | 'revision'>;

const FOLDER = mentionsFolder('wikipedia');
const IMPORT = 'm2 corpus import --source wikipedia --corpus DIR';
const ADDRESS = /^https?:\/\/(?:[a-z-]+\.)*wikipedia\.org\//i;

export const everyArticle: AuditRule = {
  id: 'Y04',
  severity: 'hard',
  summary: 'Each article of the Wikipedia corpus, and each item in it, has a mention',
  explanation: `It applies with \`--wikipedia\`, once the tree has imported that corpus into [its inventory](corpus.md#the-items-of-wikipedia). It finds what was fetched, refreshed or extracted since.`,
  appliesTo: hasImported,
  async *checkInputs(audit) {
    const { wikipediaMentions } = await import('@m2/inventory');
    const live = new Set(Array.from(liveMentions(audit), ({ id }) => id));
    for (const article of await articlesOf(audit))
      for (const { id, name = '' } of wikipediaMentions(article))
        if (!live.has(id))
          yield {
            ...atMention(id),
            message: `${id}, ${quote(name)}, has no mention`,
            remedy: `Run: ${IMPORT}`,
          };
  },
};

export const citedRevisions: AuditRule = {
  id: 'Y06',
  severity: 'hard',
  summary: 'A node that cites Wikipedia names the revision',
  explanation: `An article changes, so its address does not say what was read. Cite it as \`wikipedia: en:PAGE@rREVISION\`, or give a permanent link, with \`oldid\`, as the \`url\` or the \`locator\`. It applies with \`--wikipedia\`.`,
  readsFields: ['sources'],
  appliesTo: hasCorpusAndNodes,
  *checkInputs({ tree }) {
    for (const { tag, fields } of liveNodes(tree))
      for (const [index, { url = '', locator = '' }] of (fields?.sources ?? []).entries()) {
        const subject = ADDRESS.test(url) && !/[?&]oldid=\d/.test(`${url} ${locator}`) && tree.open(tag);
        if (subject)
          yield {
            ...subject.atField(['sources', index, 'url']),
            message: 'this cites Wikipedia, and names no revision',
            remedy: 'Write it as "wikipedia: en:PAGE@rREVISION", or use the permanent link.',
          };
      }
  },
};

export const creditedArticles: AuditRule = {
  id: 'Y11',
  severity: 'hard',
  summary: 'A section that copies an article of the Wikipedia corpus says so in its sources',
  explanation: `Each section is compared with each article of the corpus that \`--wikipedia\` names, as L02 measures a copy. An entry in \`sources\` must name the article, and list that section under \`sections\`. L03 asks less, and sees only the articles that \`m2 ingest\` has read.`,
  appliesTo: hasCorpusAndNodes,
  async *checkInputs(audit) {
    const { tree } = audit;
    const sections = liveNodes(tree)
      .flatMap(({ tag, path }) => (tree.inScope(path) && tree.open(tag)) || [])
      .flatMap((subject) => subject.outline.sections.map((section) => ({ subject, section })));
    const check = openCopyCheck<Article>(
      sections.map(({ section }) => section.text),
      { phrases: readStockPhrases(await audit.trustedRoot(STOCK_PHRASES_PATH)) },
    );
    for (const { page, title, revision, markdown } of sections.length > 0 ? await articlesOf(audit) : [])
      check.compare({ text: markdown(), format: 'markdown' }, { page, title, revision });
    const copies = grouped(
      check.copies().flatMap((copy) => (isMatch(copy) ? [[`${copy.text}`, copy] as const] : [])),
    );
    for (const [index, { subject, section }] of sections.entries()) {
      // Articles copy each other, so credit to any one of them will do.
      const own = copies.get(`${index}`) ?? [];
      const declared = subject.node.fields.sources?.filter((each) => each.sections?.includes(section.name));
      if (!own[0] || own.some(({ reference }) => declared?.some((each) => names(each, reference)))) continue;
      const { page, title, revision } = own[0].reference;
      yield {
        ...subject.atBody(section.end - section.text.length + own[0].start),
        message: `this copies the article ${quote(title)}, and no source says so`,
        remedy: `Add to "sources": {wikipedia: "en:${page}@r${revision}", locator: ${JSON.stringify(title)}, sections: [${section.name}]}`,
      };
    }
  },
};

export const redirectsAsAliases: AuditRule = {
  id: 'Y12',
  severity: 'soft',
  summary: 'Each redirect into the Wikipedia corpus is a name of some mention',
  explanation: `A redirect is a name by which people look for an item. One that leads to a section finds its item only after \`m2 wp pointers\` and \`m2 wp extract\`, and not if that section is gone. It applies where Y04 does.`,
  appliesTo: hasImported,
  async *checkInputs(audit) {
    const known = new Set<string | undefined>();
    for (const { name, aliases = [] } of liveMentions(audit))
      for (const each of [name, ...aliases]) known.add(each);
    for (const article of await articlesOf(audit))
      for (const { title, anchor } of article.redirects.filter((each) => !known.has(each.title)))
        yield {
          ...atMention(recordUri('wikipedia', article.title)),
          message: `no mention has the name ${quote(title)}, which leads to ${quote(anchor ? `${article.title}#${anchor}` : article.title)}`,
          remedy: `Run${anchor ? ' m2 wp pointers and m2 wp extract, and then' : ''}: ${IMPORT}`,
        };
  },
};

function hasCorpusAndNodes({ wikipedia, tree }: Audit): boolean {
  return wikipedia !== undefined && tree.nodes.size > 0;
}

function hasImported(audit: Audit): boolean {
  if (audit.wikipedia === undefined) return false;
  for (const { by } of liveMentions(audit)) if (by?.startsWith('wikipedia_items/')) return true;
  return false;
}

function* liveMentions({ root }: Audit) {
  for (const { value } of readMentions(root, mentionFiles(root, 'wikipedia')))
    if (!value.retired) yield value;
}

function atMention(id: string) {
  return { path: `${FOLDER}/${mentionShard(id)}.jsonl`, line: 1, col: 1, involves: [`${FOLDER}/`] };
}

/** What cannot be read is left to Y01 and Y02. */
async function articlesOf({ wikipedia = '' }: Audit): Promise<Iterable<ExtractedArticle>> {
  const { readExtractedArticles } = await import('@m2/wikipedia');
  return (function* () {
    try {
      for (const article of readExtractedArticles(wikipedia))
        if (!(article instanceof M2Error)) yield article;
    } catch (error) {
      throw error instanceof M2Error
        ? new M2Error('unavailable', error.message, { remedy: error.remedy })
        : error;
    }
  })();
}

function names({ wikipedia, mention, url = '' }: Source, { page, title, revision }: Article): boolean {
  const [, path = ''] = /(?:\/wiki\/|[?&]title=)([^#?&]+)/.exec(url) ?? [];
  return (
    wikipedia?.startsWith(`en:${page}@`) ||
    mention === recordUri('wikipedia', title) ||
    (ADDRESS.test(url) &&
      (unescapeUrl(path).replaceAll('_', ' ') === title || new RegExp(`[?&]oldid=${revision}\\b`).test(url)))
  );
}
