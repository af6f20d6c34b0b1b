import { M2Error } from '@m2/diagnostics';
import type { Chunks } from './bzip2.js';

const MAX_LINE_CHARACTERS = 16 << 20;

/** The lines of a text, in batches, since one promise for each line is slow. Bytes that are not UTF-8 become U+FFFD. */
export async function* readLines(chunks: Chunks, path: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let [rest, count] = ['', 0];
  for await (const chunk of chunks) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
    rest = lines.pop() ?? '';
    count += lines.length;
    if (rest.length > MAX_LINE_CHARACTERS)
      throw new M2Error(
        'refused',
        `${path}:${count + 1}: the line has over ${MAX_LINE_CHARACTERS} characters`,
      );
    yield lines;
  }
  rest += decoder.decode();
  if (rest) yield [rest];
}
