import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { M2Error, systemCode } from '@m2/diagnostics';
import { expandBzip2 } from './bzip2.js';

/** A file, near or far. Over HTTP, `read` is a range request. */
export interface ByteRanges {
  /** What errors call it. */
  readonly path: string;
  /** From the byte `first` to the byte `last`, both included. Without a last, all the rest. */
  read(first: number, last?: number): Promise<Uint8Array>;
}

const MAX_RANGE_BYTES = 256 << 20;

export function fileRanges(path: string): ByteRanges {
  return {
    path,
    async read(first, last) {
      const file = await open(path).catch((error) => Promise.reject(unreadable(path, error)));
      try {
        const { size } = await file.stat();
        const length = Math.max(0, Math.min(size, (last ?? size) + 1) - first);
        if (length > MAX_RANGE_BYTES) {
          throw new M2Error(
            'refused',
            `${path}: the stream at byte ${first} has over ${MAX_RANGE_BYTES} bytes`,
            {
              remedy: 'Check that the index belongs to this dump, and is whole.',
            },
          );
        }
        const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, first);
        return buffer.subarray(0, bytesRead);
      } catch (error) {
        throw unreadable(path, error);
      } finally {
        await file.close();
      }
    },
  };
}

/** The content of a plain, gzip or bzip2 file. Its first bytes tell which, and not its name. */
export async function* expandFile(path: string, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const magic = Buffer.from(await fileRanges(path).read(0, 3)).toString('latin1');
  const file = createReadStream(path, { highWaterMark: 1 << 18 });
  let content: AsyncIterable<Uint8Array> = file;
  if (/^BZh[1-9]/.test(magic)) content = expandBzip2(file, path);
  // An error of the pipeline also ends the loop below.
  else if (magic.startsWith('\x1f\x8b')) content = pipeline(file, createGunzip(), () => {});
  try {
    for await (const chunk of content) {
      signal?.throwIfAborted();
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Error && 'code' in error && String(error.code).startsWith('Z_'))
      throw new M2Error('refused', `${path}: the gzip data is damaged or cut short`, {
        remedy: 'Get the file again.',
      });
    throw unreadable(path, error);
  } finally {
    file.destroy();
  }
}

function unreadable(path: string, error: unknown): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  return code === 'ENOENT'
    ? new M2Error('not_found', `there is no file ${path}`, { remedy: 'Check the path.' })
    : new M2Error('refused', `${path} cannot be read (${code})`, {
        remedy: 'Name a file that you may read.',
      });
}
