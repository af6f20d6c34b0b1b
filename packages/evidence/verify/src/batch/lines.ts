import { createReadStream } from 'node:fs';
import { M2Error, systemCode } from '@m2/diagnostics';
import { decodeUtf8, normalizeText } from '@m2/text';

const MAX_LINE_BYTES = 64 << 20;

export type Line = { readonly number: number } & ({ readonly text: string } | { readonly problem: string });

/** The lines of a file of any size that are not blank. A bad one is a result, and the next follows. */
export async function* linesOf(path: string): AsyncGenerator<Line> {
  let [pieces, size, number] = [[] as Buffer[], 0, 0];
  const add = (piece: Buffer) => {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  };
  function* finish(): Generator<Line> {
    const [decoded, isLong] = [decodeUtf8(Buffer.concat(pieces)), size > MAX_LINE_BYTES];
    [pieces, size, number] = [[], 0, number + 1];
    // In both cases each of its lines would otherwise be reported as a bad one.
    if (number === 1 && !decoded.ok && decoded.problem.includes('UTF-16'))
      throw new M2Error('invalid', `${path}: ${decoded.problem}`, { remedy: 'Save it as UTF-8.' });
    if (number === 1 && decoded.ok && /^\s*\[\s*(?:\{|$)/.test(decoded.text))
      throw new M2Error('invalid', `${path} is a JSON list, and a batch has one object to a line`, {
        remedy: `Convert it with: jq -c '.[]' ${path}`,
      });
    if (isLong) yield { number, problem: 'it is longer than 64 MB' };
    else if (!decoded.ok) yield { number, problem: decoded.problem };
    else if (decoded.text.trim() !== '') yield { number, text: normalizeText(decoded.text) };
  }
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
        add(chunk.subarray(start, end));
        yield* finish();
        start = end + 1;
      }
      add(chunk.subarray(start));
    }
  } catch (cause) {
    if (systemCode(cause) === undefined) throw cause;
    throw new M2Error('invalid', `cannot read ${path} (${systemCode(cause)})`, { cause });
  }
  yield* finish();
}
