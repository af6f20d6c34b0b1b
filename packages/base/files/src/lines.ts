import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { decodeUtf8 } from '@m2/text';
import { OPEN_FLAGS } from './read.js';

const CHUNK_BYTES = 1 << 16;
const MAX_LINE_BYTES = 64 << 20;
const LF = 10;

/** A file of any size, in pieces. */
export function* readChunks(path: string): Generator<Buffer> {
  const file = openSync(path, OPEN_FLAGS);
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(file, chunk);
      if (count === 0) return;
      yield chunk.subarray(0, count);
    }
  } finally {
    closeSync(file);
  }
}

/**
 * The lines of a UTF-8 file of any size, without their LF or CRLF and with no byte-order mark.
 * Throws an `M2Error` that names the line where the text is not UTF-8.
 */
export function* readLines(root: string, path: string): Generator<string> {
  let count = 0;
  const refusal = (line: number, problem: string, remedy: string) =>
    new M2Error('refused', `${path}:${count + line}: ${problem}`, { remedy });
  const linesOf = (pieces: Buffer[]) => {
    const decoded = decodeUtf8(Buffer.concat(pieces));
    if (!decoded.ok) throw refusal(decoded.position.line, decoded.problem, 'Save the file as UTF-8.');
    const lines = (count === 0 ? decoded.text.replace(/^\uFEFF/, '') : decoded.text).split(/\r\n?|\n/);
    if (lines.at(-1) === '') lines.pop();
    count += lines.length;
    return lines;
  };
  let unended: Buffer[] = [];
  for (const chunk of readChunks(join(root, path))) {
    const end = chunk.lastIndexOf(LF) + 1;
    if (end > 0) {
      yield* linesOf([...unended, chunk.subarray(0, end)]);
      unended = [];
    }
    if (unended.push(chunk.subarray(end)) * CHUNK_BYTES > MAX_LINE_BYTES)
      throw refusal(1, `the line has over ${MAX_LINE_BYTES} bytes`, 'Check that this is the right file.');
  }
  yield* linesOf(unended);
}

export interface TextWriter {
  write(text: string): void;
  /** Writes what is left. Call it once, also after a failure. */
  close(): void;
}

/** Makes a file from many small texts. Give it a draft's path where the write must be atomic. */
export function openTextWriter(path: string): TextWriter {
  const file = openSync(path, 'w');
  let pending = '';
  return {
    write(text) {
      pending += text;
      if (pending.length < CHUNK_BYTES) return;
      writeFileSync(file, pending);
      pending = '';
    },
    close() {
      try {
        writeFileSync(file, pending);
      } finally {
        closeSync(file);
      }
    },
  };
}
