import { scanLean } from '@m2/lean';
import { normalizeText } from '@m2/text';
import { CLAIM } from '../problem/node.js';

/** A Lean file with a proof put in, and what the verifier must accept of it. */
export interface ProvedFile {
  readonly challenge: string;
  readonly solution: string;
  readonly theorems: readonly string[];
}

/**
 * `stated` and `proved` are the run's texts of the file. A run hides private paths and names open examples,
 * and where it has, only the theorems themselves go back.
 */
export function withProofs(
  file: string,
  { stated, proved }: { readonly stated: string; readonly proved: string },
  theorems: readonly string[],
): string {
  if (file === stated) return proved;
  const proofs = spansOf(proved, theorems);
  return [...spansOf(file, theorems)].reduceRight((text, [name, { start, end }]) => {
    const proof = proofs.get(name);
    return proof ? text.slice(0, start) + proved.slice(proof.start, proof.end) + text.slice(end) : text;
  }, file);
}

/** Each ends with its last token, since the comments after it belong to what follows. */
function spansOf(source: string, names: readonly string[]) {
  const { code, declarations } = scanLean(source);
  return new Map(
    declarations.flatMap(({ name = '', start, end }) =>
      names.includes(name)
        ? [[name, { start, end: start + code.slice(start, end).trimEnd().length }] as const]
        : [],
    ),
  );
}

/** A proposition stays as it is, and its file gains the theorem `name`. */
export function withTheorem(file: string, proved: string, proposition: string, name: string): ProvedFile {
  const inScope = (text: string) => scanLean(`${file}\n${text}`).declarations.at(-1)?.name === name;
  // A file need not close its namespaces.
  const prefix = inScope(`theorem ${name} : True := trivial`) ? '' : '_root_.';
  const head = `theorem ${prefix}${name} : ${prefix}${proposition}`;
  const body = proved.replace(/^import .*\n/gm, '').replace(`theorem ${CLAIM} : ${proposition}`, () => head);
  const appended = (text: string) => `${file.trimEnd()}\n\n${text.trim()}\n`;
  return { challenge: appended(`${head} := sorry`), solution: appended(body), theorems: [name] };
}

/** The name of the theorem that proves a proposition. */
export function theoremFor(proposition: string): string {
  return proposition.replace(/»?$/, '_holds$&');
}

/** A file as it is saved, with that theorem at its end and a `sorry` for its proof. */
export function withOpenTheorem(saved: string, proposition: string): string {
  const { challenge } = withTheorem(normalizeText(saved), '', proposition, theoremFor(proposition));
  return savedLike(saved, challenge);
}

/** With the byte-order mark and the line ends that `saved` has. */
export function savedLike(saved: string, text: string): string {
  const mark = saved.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (saved.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}
