import { readFileSync, statSync } from 'node:fs';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { decodeUtf8, listOf, quote } from '@m2/text';

export const KEY_ARGUMENT = { description: "The computer's key, as its page shows it" } as const;

export function idOf(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new M2Error('invalid', `${quote(text)} is not a number`);
}

export function oneOf<const Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  throw new M2Error('invalid', `${quote(text)} is not ${listOf(choices, 'or')}`, {
    remedy: didYouMean(text, choices),
  });
}

export function bytesOf(path: string): Buffer {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return readFileSync(path);
  throw new M2Error('not_found', `there is no file ${path}`);
}

export function textOf(path: string): string {
  const decoded = decodeUtf8(bytesOf(path));
  if (decoded.ok) return decoded.text;
  throw new M2Error('invalid', `${path}:${decoded.position.line}: ${decoded.problem}`, {
    remedy: 'Save it as UTF-8.',
  });
}
