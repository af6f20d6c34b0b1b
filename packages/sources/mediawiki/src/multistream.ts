import { M2Error } from '@m2/diagnostics';
import { decodeXML } from 'entities';
import { type Chunks, expandBzip2 } from './bzip2.js';
import { type Page, readPages } from './export.js';
import type { ByteRanges } from './files.js';
import { readLines } from './lines.js';

/** One bzip2 stream of a dump, and the wanted pages in it. */
export interface DumpStream {
  readonly first: number;
  /** Undefined for the last stream. */
  readonly last: number | undefined;
  readonly ids: readonly number[];
}

const REMEDY = 'Use the index that was published with this dump.';
const MAX_STREAM_BYTES = 256 << 20;

/** Reads an expanded index, whose lines are `OFFSET:ID:TITLE`, and keeps the streams that hold a wanted page. */
export async function findStreams(
  index: Chunks,
  path: string,
  isWanted: (id: number, title: string) => boolean,
): Promise<DumpStream[]> {
  const streams: DumpStream[] = [];
  let [first, number] = [-1, 0];
  let ids: number[] = [];
  for await (const lines of readLines(index, path)) {
    for (const line of lines) {
      number++;
      if (line.trim() === '') continue;
      const [, offset, id, title = ''] = /^(\d{1,15}):(\d{1,15}):(.+)$/s.exec(line) ?? [];
      const start = Number(offset);
      if (!(start >= first)) {
        const problem = offset ? 'the offsets go backwards here' : 'this line is not OFFSET:ID:TITLE';
        throw new M2Error('refused', `${path}:${number}: ${problem}`, { remedy: REMEDY });
      }
      if (start > first && ids.length > 0) {
        streams.push({ first, last: start - 1, ids });
        ids = [];
      }
      first = start;
      // The index copies titles from the XML, escapes included.
      if (isWanted(Number(id), title.includes('&') ? decodeXML(title) : title)) ids.push(Number(id));
    }
  }
  if (first < 0) throw new M2Error('refused', `${path}:1: the index is empty`, { remedy: REMEDY });
  return ids.length > 0 ? [...streams, { first, last: undefined, ids }] : streams;
}

/** The wanted pages of one stream. Only its bytes are read. */
export async function readStream(dump: ByteRanges, { first, last, ids }: DumpStream): Promise<Page[]> {
  const place = `${dump.path} (the stream at byte ${first})`;
  const mismatch = (problem: string) => new M2Error('refused', `${place}: ${problem}`, { remedy: REMEDY });
  const packed = await dump.read(first, last);
  if (Buffer.from(packed.subarray(0, 3)).toString() !== 'BZh') throw mismatch('no bzip2 stream starts here');

  const blocks: Uint8Array[] = [];
  let size = 0;
  for await (const block of expandBzip2([packed], place)) {
    blocks.push(block);
    size += block.length;
    if (size > MAX_STREAM_BYTES) throw mismatch(`it expands to over ${MAX_STREAM_BYTES} bytes`);
  }
  // A stream is a run of pages with no root, and the last one is followed by the root's end tag.
  const xml = Buffer.concat(blocks);
  const [start, end] = [xml.indexOf('<page>'), xml.lastIndexOf('</page>')];
  const run = start < 0 || end < 0 ? '' : xml.subarray(start, end + '</page>'.length);
  const pages: Page[] = [];
  for await (const page of readPages(['<mediawiki><siteinfo/>', run, '</mediawiki>'], place))
    if (ids.includes(page.id)) pages.push(page);
  const absent = ids.find((id) => !pages.some((page) => page.id === id));
  if (absent !== undefined) throw mismatch(`the index puts page ${absent} here, and it is not`);
  return pages;
}
