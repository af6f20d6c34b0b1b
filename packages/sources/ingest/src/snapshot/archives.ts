import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import { M2Error } from '@m2/diagnostics';

export interface Entry {
  /** As the archive has it. Undefined for a file that is no archive. */
  readonly path: string | undefined;
  readonly isFile: boolean;
  content(): Promise<AsyncIterable<Uint8Array>>;
}

export interface Archive {
  /** Known once the entries are read. `git archive` writes it. */
  commit: string | undefined;
  readonly entries: AsyncIterable<Entry>;
}

const BZIP2_XZ_OR_ZSTD = /^(?:425a683.314159|fd377a585a|28b52ffd)/;
const TAR_BLOCK = 512;
/** Text shrinks to a tenth or so, and nothing real to a two-hundredth. */
const MOST_EXPANSION = 200;
const FREE_BYTES = 32 << 20;

/** A tar, a zip or one file, told by its first bytes, with or without gzip around it. Errors do not name it. */
export async function openArchive(path: string): Promise<Archive> {
  const start = startOf(path);
  if (/^504b(?:0304|0506)/.test(start)) return openZip(path);
  if (BZIP2_XZ_OR_ZSTD.test(start))
    throw new M2Error('invalid', 'm2 reads gzip and zip, and this is compressed otherwise', {
      remedy: 'Unpack it first.',
    });
  const isGzip = start.startsWith('1f8b');
  const bytes = () => (isGzip ? gunzipped(path) : createReadStream(path));
  if ((await firstBlock(bytes())).startsWith('ustar', 257)) return openTar(bytes());
  const entries = Readable.from([
    { path: undefined, isFile: true, content: async () => bytes() } satisfies Entry,
  ]);
  return { commit: undefined, entries };
}

function startOf(path: string): string {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(8)];
  try {
    return bytes.toString('hex', 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

async function firstBlock(bytes: AsyncIterable<Buffer>): Promise<string> {
  for await (const chunk of bytes) return chunk.toString('latin1', 0, TAR_BLOCK);
  return '';
}

function checkExpansion(expanded: number, compressed: number): void {
  if (expanded <= FREE_BYTES + MOST_EXPANSION * compressed) return;
  throw new M2Error('refused', `it expands over ${MOST_EXPANSION} times, as no real source does`, {
    remedy: 'If you trust it, unpack it yourself and give the folder.',
  });
}

async function* gunzipped(path: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: 1 << 16 });
  let expanded = 0;
  // A failure reaches the loop, since the pipeline destroys its last stream with it.
  for await (const chunk of pipeline(createReadStream(path), gunzip, () => {})) {
    expanded += chunk.length;
    checkExpansion(expanded, gunzip.bytesWritten);
    yield chunk;
  }
}

async function openTar(bytes: AsyncIterable<Buffer>): Promise<Archive> {
  const { extract } = (await import('tar-stream')).default;
  // The parser keeps the commit to itself, and takes an archive that stops between two files for a whole one.
  async function* watched() {
    let tail: Buffer | undefined;
    for await (const chunk of bytes) {
      if (!tail)
        archive.commit = /\d+ comment=([0-9a-f]{40})\n/.exec(
          chunk.toString('latin1', TAR_BLOCK, 2 * TAR_BLOCK),
        )?.[1];
      tail = Buffer.concat([tail ?? Buffer.alloc(0), chunk.subarray(-2 * TAR_BLOCK)]).subarray(
        -2 * TAR_BLOCK,
      );
      yield chunk;
    }
    if (tail?.some((byte) => byte !== 0)) throw new Error('it lacks its end');
  }
  async function* entries(): AsyncGenerator<Entry> {
    const parser = extract();
    pipeline(Readable.from(watched(), { objectMode: false }), parser, () => {});
    for await (const entry of parser) {
      yield {
        path: entry.header.name,
        isFile: entry.header.type === 'file',
        content: async () => entry as AsyncIterable<Uint8Array>,
      };
      entry.resume();
    }
  }
  const archive: Archive = { commit: undefined, entries: entries() };
  return archive;
}

async function openZip(path: string): Promise<Archive> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
  const size = statSync(path).size;
  async function* entries(): AsyncGenerator<Entry> {
    let expanded = 0;
    try {
      for await (const entry of zip.eachEntry()) {
        // The library holds an entry to the size that it declares.
        expanded += entry.uncompressedSize;
        checkExpansion(expanded, size);
        const name = String(entry.fileName);
        const isLink = entry.externalFileAttributes >>> 28 === 0o12;
        const content = () => promisify<typeof entry, Readable>(zip.openReadStream.bind(zip))(entry);
        yield { path: name, isFile: !name.endsWith('/') && !isLink, content };
      }
    } finally {
      zip.close();
    }
  }
  return { commit: /^[0-9a-f]{40}$/.exec(String(zip.comment))?.[0], entries: entries() };
}
