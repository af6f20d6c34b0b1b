import { resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import type { AnswerTable } from '../challenge/source.js';
import type { VerifyRequest } from '../verifier.js';

export type BatchId = string | number;

export type ParsedLine =
  | {
      readonly id: BatchId;
      readonly request: Pick<VerifyRequest, 'challenge' | 'solution' | 'theorems' | 'answers'>;
    }
  | { readonly id: BatchId | null; readonly problem: string };

const MAX_FILE_BYTES = 64 << 20;
const LEAN_FILE = /^[^\n]+\.lean$/;
const ANSWER_FILE = /^[^\n]+\.(?:lean|md|txt)$/;

/** `folder` is where a line's file names are looked for. */
export function parseLine(text: string, folder: string): ParsedLine {
  let fields: Record<string, unknown>;
  try {
    fields = Object(JSON.parse(text));
  } catch (error) {
    return { id: null, problem: `it is not JSON: ${(error as Error).message}` };
  }
  const { id, challenge, solution, theorem } = fields;
  if (typeof id !== 'string' && typeof id !== 'number')
    return { id: null, problem: 'it needs an "id": a string or a number' };
  // JSON.parse has rounded it, so its verdict would come under another id.
  if (typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER)
    return { id: null, problem: 'its "id" is too large for a number: write it as a string' };
  if (typeof challenge !== 'string') return { id, problem: 'it needs a "challenge", as a string' };
  if (typeof solution !== 'string') return { id, problem: 'it needs a "solution", as a string' };
  const theorems = [theorem ?? []].flat();
  if (!theorems.every((name) => typeof name === 'string'))
    return { id, problem: '"theorem" must be a name or a list of names' };
  try {
    // A prover wrote the solution, so it names a file only where the line's author does so too.
    const read = (value: string) =>
      LEAN_FILE.test(challenge) && ANSWER_FILE.test(value) ? readFile(resolve(folder, value)) : value;
    const answers = fields.answers == null ? undefined : answerTableOf(fields.answers);
    return {
      id,
      request: {
        challenge: read(challenge),
        solution: read(solution),
        ...(theorems.length > 0 && { theorems }),
        answers,
      },
    };
  } catch (error) {
    if (error instanceof M2Error) return { id, problem: error.message };
    throw error;
  }
}

/** Checks parsed JSON. A number or a truth value stands for the term that is written the same. */
export function answerTableOf(json: unknown): AnswerTable {
  const isTerm = (value: unknown) =>
    ['string', 'boolean'].includes(typeof value) || Number.isSafeInteger(value);
  const entries =
    typeof json === 'object' && json !== null && !Array.isArray(json) ? Object.entries(json) : [];
  if (entries.length === 0 || !entries.every(([, terms]) => [terms].flat().every(isTerm))) {
    throw new M2Error('invalid', 'the answers must map names to Lean terms, as in {"answer": "42"}');
  }
  return Object.fromEntries(entries.map(([name, terms]) => [name, [terms].flat().map(String)]));
}

function readFile(path: string): string {
  const text = readTextIfPresent('/', path, MAX_FILE_BYTES);
  if (text === undefined) throw new M2Error('not_found', `there is no file ${path}`);
  return text;
}
