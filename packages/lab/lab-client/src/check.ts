import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import {
  builtInProgram,
  type Checked,
  type Description,
  programFromModule,
  programFromSpec,
} from '@m2/lab-programs';
import { LIMITS } from '@m2/lab-protocol';
import { keptProgram } from './home/programs.js';
import { installedLean, type LeanPlaces } from './lean.js';

export interface CheckOptions {
  readonly home: string;
  /** A built-in program, one of a lab whose task this computer has seen, or the path of a module. */
  readonly program: string;
  readonly file: string;
  /** For a program whose score is noisy. Defaults to a fresh one. */
  readonly seed?: string | undefined;
  readonly places?: LeanPlaces | undefined;
}

/** Runs a program's checker, with no connection to a lab. */
export async function checkFile(options: CheckOptions): Promise<{ program: Description; checked: Checked }> {
  const { home, places, seed } = options;
  const module = /\.m?js$/i.test(options.program) && (await moduleAt(options.program));
  const kept = module ? undefined : keptProgram(home, options.program);
  const program = module || (kept ? programFromSpec(kept.spec) : builtIn(options.program));
  const candidate = readCandidate(options.file);
  if (typeof candidate !== 'string') return { program, checked: candidate };
  const lean = places && program.theorems ? (installedLean(home, places)?.options ?? places) : undefined;
  return { program, checked: await program.check(candidate, { lean, earlier: kept?.earlier, seed }) };
}

/** A file that is too large, or is not text, is an invalid candidate. One that cannot be read has no verdict. */
export function readCandidate(file: string): string | Extract<Checked, { valid: false }> {
  const read = readNamed(file);
  if (read.ok) return read.text;
  const { message, line } = read.problem;
  if (read.cause === 'not-utf8') return { valid: false, error: message, line };
  if (read.cause === 'too-large') return { valid: false, error: 'the candidate is larger than 5 MB' };
  throw new M2Error('invalid', `${file}: ${message}`);
}

function moduleAt(file: string) {
  const read = readNamed(file);
  if (read.ok) return programFromModule(read.text);
  const { line, message } = read.problem;
  throw new M2Error('invalid', `${file}${read.cause === 'not-utf8' ? `:${line}` : ''}: ${message}`);
}

function readNamed(file: string) {
  const path = existsSync(file) ? realpathSync(file) : file;
  return readTextFile(dirname(path), basename(path), LIMITS.candidateBytes);
}

/** A wrong name is wrong usage, and must not pass for an invalid candidate. */
function builtIn(name: string) {
  try {
    return builtInProgram(name);
  } catch (error) {
    throw error instanceof M2Error ? new M2Error('invalid', error.message, error) : error;
  }
}
