import { M2Error } from '@m2/diagnostics';
import { childrenNamed, readElements, textOf, type XmlElement } from '@m2/xml';

/** A page at its newest revision. */
export interface Page {
  readonly id: number;
  /** With its namespace's prefix. */
  readonly title: string;
  /** 0 for an article. */
  readonly namespace: number;
  /** The title that it leads to, without a fragment: `redirectOf(text)` has that. */
  readonly redirect: string | undefined;
  readonly revision: number;
  /** As ISO 8601, in UTC. */
  readonly date: string;
  /** A user's name, or an address. Empty if it is hidden. */
  readonly author: string;
  /** As the export gives it, in base 36. */
  readonly sha1: string;
  readonly text: string;
}

/** The pages of an XML export, one at a time. `path` is what errors call it. */
export async function* readPages(
  chunks: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  path: string,
): AsyncGenerator<Page> {
  let isExport = false;
  for await (const element of readElements(chunks, { path, wanted: ['siteinfo', 'page'] })) {
    isExport = true;
    if (element.name.endsWith('page')) yield pageOf(element, path);
  }
  if (!isExport)
    throw new M2Error('refused', `${path}:1: this is no MediaWiki export: it has no <siteinfo> or <page>`);
}

function pageOf(page: XmlElement, path: string): Page {
  const lacks = (element: XmlElement, what: string) =>
    new M2Error('refused', `${path}:${element.line}: this <${element.name}> has no ${what}`, {
      remedy: 'Export the page again.',
    });
  const numberIn = (element: XmlElement, name: string) => {
    const text = textOf(element, name).trim();
    if (!/^-?\d{1,15}$/.test(text)) throw lacks(element, `number in <${name}>`);
    return Number(text);
  };
  const dateOf = (revision: XmlElement) => textOf(revision, 'timestamp').trim();

  const title = textOf(page, 'title').trim();
  const [first, ...later] = childrenNamed(page, 'revision');
  if (!title) throw lacks(page, '<title>');
  if (!first) throw lacks(page, '<revision>');
  const newest = later.reduce((best, each) => (dateOf(each) >= dateOf(best) ? each : best), first);
  if (Number.isNaN(Date.parse(dateOf(newest)))) throw lacks(newest, 'date in <timestamp>');
  return {
    id: numberIn(page, 'id'),
    title,
    namespace: numberIn(page, 'ns'),
    redirect: childrenNamed(page, 'redirect')[0]?.attributes.title,
    revision: numberIn(newest, 'id'),
    date: dateOf(newest),
    author: textOf(newest, 'contributor', 'username') || textOf(newest, 'contributor', 'ip'),
    sha1: textOf(newest, 'sha1').trim(),
    text: textOf(newest, 'text'),
  };
}
