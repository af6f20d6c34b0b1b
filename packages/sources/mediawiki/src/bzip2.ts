/// <reference path="./unbzip2.d.ts" />
import { setImmediate } from 'node:timers/promises';
import { M2Error } from '@m2/diagnostics';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const BLOCK_UNIT = 100_000;
/** The decoder cannot wait for input, so a whole block is at hand before it starts. No block is larger. */
const LOOKAHEAD_BYTES = 1 << 21;

/** Expands one bzip2 stream, or several in a row, a block at a time. Checksums are checked. */
export async function* expandBzip2(chunks: Chunks, path: string): AsyncGenerator<Uint8Array> {
  const refusal = (problem: string) =>
    new M2Error('refused', `${path}: ${problem}`, { remedy: 'Get the file again.' });
  let input: Uint8Array = new Uint8Array(0);
  let [at, held, heldBits, dropped] = [0, 0, 0, 0];
  const bits = (count: number | null): number => {
    if (count === null) heldBits = 0;
    if (count === null) return 0;
    if (count > 24) return (bits(count - 16) << 16) | bits(16);
    for (; heldBits < count; heldBits += 8) {
      if (at >= input.length) throw refusal('the bzip2 data is cut short');
      held = (held << 8) | (input[at++] as number);
    }
    heldBits -= count;
    return (held >>> heldBits) & ((1 << count) - 1);
  };

  let output = new Uint8Array(1 << 20);
  let filled = 0;
  const put = (byte: number) => {
    if (filled === output.length) output = new Uint8Array(Buffer.concat([output], 2 * filled));
    output[filled++] = byte;
  };

  const work = new Int32Array(9 * BLOCK_UNIT);
  let crc: number | null = null;
  let size = 0;
  const nextBlock = (): Uint8Array => {
    const start = dropped + at;
    filled = 0;
    try {
      if (crc === null) size = bzip2.header(bits) * BLOCK_UNIT;
      crc = bzip2.decompress(bits, put, work, size, crc ?? 0);
    } catch (error) {
      throw error instanceof M2Error ? error : refusal(`the bzip2 data from byte ${start} on is damaged`);
    }
    return output.slice(0, filled);
  };

  let waiting: Uint8Array[] = [];
  let waitingBytes = 0;
  const refill = () => {
    input = Buffer.concat([input.subarray(at), ...waiting]);
    [dropped, at, waiting, waitingBytes] = [dropped + at, 0, [], 0];
  };
  for await (const chunk of chunks) {
    waiting.push(chunk);
    waitingBytes += chunk.length;
    if (waitingBytes < LOOKAHEAD_BYTES) continue;
    refill();
    while (input.length - at > LOOKAHEAD_BYTES) yield await setImmediate(nextBlock());
  }
  refill();
  while (at < input.length || crc !== null) yield await setImmediate(nextBlock());
}
