import { appendFileSync, closeSync, openSync, readSync, writeFileSync } from 'node:fs';

const PIECE_BYTES = 1 << 20;

/** Rows kept in a file, since those of a whole dump do not fit in memory. They are read once, in order. */
export function openSpill<Row>(path: string) {
  let waiting = '';
  writeFileSync(path, '');
  const flush = () => {
    appendFileSync(path, waiting);
    waiting = '';
  };
  return {
    add(row: Row): void {
      waiting += `${JSON.stringify(row)}\n`;
      if (waiting.length > PIECE_BYTES) flush();
    },
    *[Symbol.iterator](): Generator<Row> {
      flush();
      const [file, piece, decoder] = [openSync(path, 'r'), Buffer.alloc(PIECE_BYTES), new TextDecoder()];
      try {
        let rest = '';
        for (let size = readSync(file, piece); size > 0; size = readSync(file, piece)) {
          const lines = (rest + decoder.decode(piece.subarray(0, size), { stream: true })).split('\n');
          rest = lines.pop() ?? '';
          for (const line of lines) yield JSON.parse(line);
        }
      } finally {
        closeSync(file);
      }
    },
  };
}
