import { readFileSync, realpathSync } from 'node:fs';
import { type ErrorCode, M2Error, systemCode } from '@m2/diagnostics';
import { writeFileAtomic } from '@m2/files';
import { decodeUtf8, normalizeText, positionFinder } from '@m2/text';
import { answerTableOf, type VerifyRequest } from '@m2/verify';

/** `ifGarbled` is the error for a file that is no text. */
export function readInput(path: string, ifGarbled: ErrorCode = 'invalid'): string {
  return normalizeText(readSource(path, ifGarbled));
}

/** The text as it is saved, with its line ends. */
export function readSource(path: string, ifGarbled: ErrorCode = 'invalid'): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    const reason = systemCode(cause) === 'ENOENT' ? 'there is no such file' : (cause as Error).message;
    throw new M2Error('invalid', `cannot read ${path}: ${reason}`, { cause });
  }
  const decoded = decodeUtf8(bytes);
  if (decoded.ok) return decoded.text;
  const { line, col } = decoded.position;
  throw new M2Error(ifGarbled, `${path}:${line}:${col}: ${decoded.problem}`, { remedy: 'Save it as UTF-8.' });
}

/** A search takes minutes, in which its user may well have gone on typing. */
export function replaceSource(path: string, read: string, text: string): void {
  const isUnchanged = readSource(path) === read;
  writeFileAtomic(isUnchanged ? realpathSync(path) : `${path}.proved`, text);
  if (isUnchanged) return;
  throw new M2Error('refused', `${path} has changed since it was read, and is left as it is`, {
    remedy: `The earlier text, with its proofs, is in ${path}.proved.`,
  });
}

/** A Lean file cannot start with a brace, so the content tells which form it is. */
export function readAnswers(path: string): VerifyRequest['answers'] {
  const text = readInput(path);
  if (!text.trimStart().startsWith('{')) return text;
  try {
    return answerTableOf(JSON.parse(text));
  } catch (cause) {
    const [fault, offset] = (cause as Error).message.split(/ in JSON at position (\d+)/);
    const line = offset === undefined ? '' : `:${positionFinder(text)(Number(offset)).line}`;
    throw new M2Error('invalid', `${path}${line}: ${fault}`, { cause });
  }
}
