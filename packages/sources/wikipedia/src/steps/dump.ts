import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { replaceFile } from '@m2/files';
import { hashOf } from '@m2/hash';
import { checkUrl, type PoliteClient } from '@m2/http-client';
import { type ByteRanges, expandFile, fileRanges, findStreams } from '@m2/mediawiki';
import { makeWorkFolder } from '../corpus/paths.js';

export interface DumpOptions {
  /** The multistream dump: a file, or an address that serves byte ranges. */
  readonly dump: string;
  /** Its index. By default, the one beside it. */
  readonly index?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

const isAddress = (place: string) => /^https?:\/\//i.test(place);

/** The streams that hold some pages, and the way to read them. */
export async function findInDump(
  root: string,
  { dump, index = dump.replace(/\.xml(-p\d+p\d+)?\.bz2$/, '-index.txt$1.bz2'), signal }: DumpOptions,
  client: PoliteClient,
  pages: ReadonlySet<number>,
) {
  if (index === dump)
    throw new M2Error('invalid', `the name of ${dump} does not tell where its index is`, {
      remedy: 'Add --index FILE.',
    });
  for (const place of [dump, index].filter(isAddress)) checkUrl(place, 'any', 'the dump');
  const ranges: ByteRanges = isAddress(dump)
    ? { path: dump, read: (first, last) => client.bytes(dump, { range: [first, last] }) }
    : fileRanges(dump);
  // A dump that is not there is one error, and not one for each page.
  await ranges.read(0, 0);
  // The index is fetched each time, since "latest" names another dump every month.
  const local = isAddress(index) ? join(makeWorkFolder(root), `index-${hashOf(index).slice(-12)}`) : index;
  if (local !== index) await replaceFile(local, (draft) => client.download(index, draft));
  return { ranges, streams: await findStreams(expandFile(local, signal), index, (id) => pages.has(id)) };
}
