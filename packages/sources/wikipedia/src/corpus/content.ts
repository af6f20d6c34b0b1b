import { pagePath } from './paths.js';
import { fault, readText, writeText } from './text-files.js';

/** One revision of an article. */
export interface Article {
  readonly page: number;
  readonly title: string;
  readonly revision: number;
  readonly timestamp: string;
  readonly wikitext: string;
}

const INDEX = 'https://en.wikipedia.org/w/index.php';
const LICENCE = 'CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)';

/** What the licence asks of each file that holds an article's text. */
export function creditOf({ page, title, revision, timestamp }: Omit<Article, 'wikitext'>) {
  const [history, source] = [`${INDEX}?curid=${page}&action=history`, `${INDEX}?oldid=${revision}`];
  return { page, title, revision, timestamp, history, licence: LICENCE, source };
}

export function writeArticle(root: string, article: Article): void {
  const fields = Object.entries(creditOf(article)).map(([key, value]) => `\n     ${key}: ${value}`);
  writeText(
    root,
    pagePath('wikitext', article.page),
    `<!-- wikipedia: en${fields.join('')} -->\n${article.wikitext}\n`,
  );
}

/** `firstLine` is where the wikitext starts in its file. Undefined if the corpus lacks the page. */
export function readArticle(
  root: string,
  page: number,
): (Article & { readonly firstLine: number }) | undefined {
  const path = pagePath('wikitext', page);
  const text = readText(root, path);
  if (text === undefined) return undefined;
  const header = /^<!-- wikipedia: [\s\S]*? -->\n/.exec(text)?.[0] ?? '';
  const field = (key: string, form: string) => {
    const value = new RegExp(`^ +${key}: (${form}?)(?: -->)?$`, 'm').exec(header)?.[1];
    if (value) return value;
    throw fault(path, 1, `the header has no valid "${key}"`, 'Fetch the article again: m2 wp extract TITLE');
  };
  if (Number(field('page', '\\d+')) !== page)
    throw fault(
      path,
      2,
      'the header names another page than the file does',
      'Move the file, or fetch it again.',
    );
  return {
    page,
    title: field('title', '.+'),
    revision: Number(field('revision', '\\d{1,15}')),
    timestamp: field('timestamp', '\\d{4}-\\S+'),
    wikitext: text.slice(header.length).replace(/\n$/, ''),
    firstLine: header.split('\n').length,
  };
}
