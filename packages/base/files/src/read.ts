import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, M2Error, systemCode } from '@m2/diagnostics';
import { decodeUtf8, normalizeText } from '@m2/text';

export type FileRead =
  | { readonly ok: true; readonly text: string }
  | {
      readonly ok: false;
      readonly cause: 'missing' | 'too-large' | 'not-utf8' | 'unreadable';
      /** A finding but for its rule, which the caller knows. */
      readonly problem: Omit<Finding, 'rule'>;
    };

type Failure = Extract<FileRead, { ok: false }>;

// A link could lead out of the tree, and opening a named pipe would wait for ever.
export const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

/** Reads `path` under `root` as strict UTF-8, exactly as saved. A bad file is a result, not an exception. */
export function readTextFile(root: string, path: string, maxBytes: number): FileRead {
  const failure = (
    cause: Failure['cause'],
    message: string,
    remedy: string,
    at = { line: 1, col: 1 },
  ): Failure => ({
    ok: false,
    cause,
    problem: { path, ...at, message, remedy },
  });
  let file: number | undefined;
  try {
    file = openSync(join(root, path), OPEN_FLAGS);
    const stats = fstatSync(file);
    if (!stats.isFile())
      return failure('unreadable', 'this is not a regular file', 'Put a file in its place.');
    if (stats.size > maxBytes) {
      const message = `the file has ${stats.size} bytes, and m2 reads at most ${maxBytes} of such a file`;
      return failure('too-large', message, 'Shorten it, or split it.');
    }
    const decoded = decodeUtf8(readAll(file, stats.size));
    return decoded.ok
      ? decoded
      : failure('not-utf8', decoded.problem, 'Save the file as UTF-8.', decoded.position);
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    if (code === 'ENOENT' || code === 'ENOTDIR')
      return failure('missing', 'the file does not exist', 'Create it.');
    if (code === 'ELOOP') {
      return failure(
        'unreadable',
        'this is a symbolic link, which m2 does not follow',
        'Put the file itself here.',
      );
    }
    return failure('unreadable', `the file cannot be read (${code})`, 'Check its permissions.');
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * Reads an optional file that the work cannot go on without understanding: undefined when it is absent,
 * else its text with no byte-order mark and LF line ends. Throws when it is there and unreadable.
 */
export function readTextIfPresent(root: string, path: string, maxBytes: number): string | undefined {
  const read = readTextFile(root, path, maxBytes);
  if (read.ok) return normalizeText(read.text);
  if (read.cause === 'missing') return undefined;
  const { line, col, message, remedy } = read.problem;
  throw new M2Error('refused', `${path}:${line}:${col}: ${message}`, { remedy });
}

function readAll(file: number, size: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(size);
  let filled = 0;
  while (filled < size) {
    const count = readSync(file, bytes, filled, size - filled, filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}
