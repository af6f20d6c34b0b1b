import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import type { Gathering } from '@m2/ingest';
import { type ByteRanges, expandFile, fileRanges, findStreams, type Page, readStream } from '@m2/mediawiki';
import { escapeXml } from '../xml-text.js';
import { MOST_REDIRECTS, targetOf } from './pages.js';

const DUMP = /(?<=multistream)(\d*)\.xml(-p\d+p\d+)?\.bz2$/;

export function isMultistream(path: string): boolean {
  return DUMP.test(path);
}

/** The pages with these titles and those that they redirect to. It reads the index, and then only their streams. */
export async function* pagesInDump(titles: ReadonlySet<string>, gathering: Gathering): AsyncGenerator<Page> {
  const { url, from, client, lean, signal } = gathering;
  const dump = from ?? url;
  if (!isMultistream(dump))
    throw new M2Error('invalid', `the name of ${dump} does not tell where its index is`, {
      remedy: 'Give the dump whose name ends in multistream.xml.bz2. Its index lies beside it.',
    });
  const index = dump.replace(DUMP, '-index$1.txt$2.bz2');
  const ranges: ByteRanges = from
    ? fileRanges(from)
    : { path: url, read: (first, last) => client.bytes(url, { range: [first, last] }) };
  // The index is a quarter of a gigabyte, which a temporary folder in memory may not have.
  mkdirSync(lean.cacheDir, { recursive: true });
  const scratch = mkdtempSync(join(lean.cacheDir, '.index-'));
  try {
    const local = from ? index : join(scratch, 'index');
    if (!from) await client.download(index, local);
    const asked = new Set(titles);
    let wanted = titles;
    for (let round = 0; wanted.size > 0 && round <= MOST_REDIRECTS; round++) {
      const targets = new Set<string>();
      for (const stream of await findStreams(expandFile(local, signal), index, (_, title) =>
        wanted.has(title),
      )) {
        for (const page of await readStream(ranges, stream)) {
          const target = targetOf(page)?.title;
          if (target && !asked.has(target)) for (const set of [asked, targets]) set.add(target);
          yield page;
        }
      }
      wanted = targets;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** As it stands in an export. */
export function pageXml({ id, title, namespace, redirect, revision, date, author, text }: Page): string {
  const tag = (name: string, value: string | number) => `<${name}>${escapeXml(`${value}`)}</${name}>`;
  const head = tag('title', title) + tag('ns', namespace) + tag('id', id);
  const target = redirect ? `<redirect title="${escapeXml(redirect)}"/>` : '';
  const edit = `${tag('id', revision)}${tag('timestamp', date)}<contributor>${tag('username', author)}</contributor>`;
  return `<page>${head}${target}<revision>${edit}${tag('text', text)}</revision></page>\n`;
}
