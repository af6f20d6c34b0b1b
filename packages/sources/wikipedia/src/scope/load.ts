import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createDatabase, type RowOf } from '@m2/db';
import { M2Error } from '@m2/diagnostics';
import { hashOf } from '@m2/hash';
import {
  expandFile,
  normalTitle,
  type Page,
  readLines,
  readPages,
  redirectOf,
  targetOf,
} from '@m2/mediawiki';
import type { WorkOptions } from '../corpus/run.js';
import { openSpill } from './spill.js';
import { STORE, type TABLES, withStore } from './store.js';

const CATEGORY_NAMESPACE = 14;

interface Load extends WorkOptions {
  readonly dump: string;
  readonly props: string | undefined;
  /** The titles whose links are kept. */
  readonly linking: ReadonlySet<string>;
}

/** `20261001` in the name of a dump. */
export const dateInName = (path: string) => /(?:^|-)(\d{8})(?:-|$)/.exec(basename(path))?.[1];

/** The targets of a page's links. Millions of pages pass here, so it reads them without a parse. */
export function linkTargets(wikitext: string): string[] {
  const shown = wikitext.replace(/<!--[\s\S]*?(?:-->|$)|<nowiki>[^<]*<\/nowiki>/g, '');
  return Array.from(shown.matchAll(/\[\[([^[\]{}<>|\n]+)(?=\||\]\])/g), ([, target = '']) => target);
}

/** Fills the store in one pass over the dump, unless it holds just this already. Returns whether it did. */
export async function loadStore(
  path: string,
  { dump, props, linking, signal, onProgress }: Load,
): Promise<boolean> {
  const files = [dump, props ?? []].flat().map((file) => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new M2Error('not_found', `there is no file ${file}`, { remedy: 'Check the path.' });
    return [basename(file), stats.size, stats.mtimeMs];
  });
  const source = hashOf(JSON.stringify([files, [...linking].sort()]));
  // A file that is no store of ours, or a newer one, is refused here and not replaced.
  if (
    statSync(path, { throwIfNoEntry: false }) &&
    (await withStore(path, ({ meta }) => meta.get('source') === source))
  )
    return false;

  mkdirSync(dirname(path), { recursive: true });
  const folder = mkdtempSync(join(dirname(path), '.loading-'));
  try {
    const rows = openSpills(folder);
    if (props) await addWikidata(rows, props, signal);
    let [count, newest] = [0, ''];
    for await (const page of readPages(expandFile(dump, signal), dump)) {
      addPage(rows, page, linking);
      if (page.date > newest) newest = page.date;
      count++;
      onProgress?.(count);
    }
    const meta = { source, dump: dateInName(dump) ?? newest.slice(0, 10).replaceAll('-', '') };
    await createDatabase(path, STORE, { meta, rows }, { signal });
    return true;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function openSpills(folder: string) {
  const spill = <Name extends keyof typeof TABLES>(name: Name) =>
    openSpill<RowOf<(typeof TABLES)[Name]>>(join(folder, name));
  return {
    ...{ articles: spill('articles'), redirects: spill('redirects'), members: spill('members') },
    ...{ subcategories: spill('subcategories'), links: spill('links'), wikidata: spill('wikidata') },
  };
}

type Spills = ReturnType<typeof openSpills>;

function addPage(
  rows: Spills,
  { id: page, title, namespace, redirect, text }: Page,
  linking: ReadonlySet<string>,
): void {
  if (namespace !== 0 && namespace !== CATEGORY_NAMESPACE) return;
  if (redirect !== undefined) {
    if (namespace === 0)
      rows.redirects.add({ title, target: redirect, anchor: redirectOf(text)?.anchor ?? '' });
    return;
  }
  const targets = linkTargets(text);
  const categories = targets
    .flatMap((target) => /^\s*category\s*:(.+)/i.exec(target)?.[1] ?? [])
    .map(normalTitle);
  for (const category of new Set(categories)) {
    if (namespace === 0) rows.members.add({ category, page });
    else rows.subcategories.add({ category, child: title.slice(title.indexOf(':') + 1) });
  }
  if (namespace !== 0) return;
  rows.articles.add({
    ...{ page, title, formulas: text.match(/<math[\s>]/gi)?.length ?? 0 },
    items: text.match(/\{\{\s*math[ _](?:theorem|proof)\b/gi)?.length ?? 0,
    disambiguates: Number(/\{\{\s*(?:(?:\w+ )*disambig(?:uation)?|dab|mathdab|hndis)\s*[|}]/i.test(text)),
  });
  if (linking.has(title))
    for (const target of new Set(targets.map((each) => targetOf(each).title)))
      rows.links.add({ source: title, target });
}

/** From the SQL dump of the table `page_props`, whose rows are `(PAGE,'NAME','VALUE',SORTKEY)`. */
async function addWikidata(rows: Spills, path: string, signal: AbortSignal | undefined): Promise<void> {
  let count = 0;
  for await (const lines of readLines(expandFile(path, signal), path)) {
    for (const [, page, item = ''] of lines.join('\n').matchAll(/\((\d+),'wikibase_item','(Q\d+)'/g)) {
      rows.wikidata.add({ page: Number(page), item });
      count++;
    }
  }
  if (count === 0)
    throw new M2Error('refused', `${path} has no row of a Wikidata item`, {
      remedy: 'Give the dump page_props.sql.gz.',
    });
}
