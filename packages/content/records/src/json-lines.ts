import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readLines } from '@m2/files';
import { isRecord, tryParseJson } from '@m2/text';

/** A value with the place that it was read from. */
export interface Placed<Value> {
  readonly value: Value;
  readonly path: string;
  readonly line: number;
}

/** `text?` may be absent. `texts` is a list of texts, and `ids` a map to such lists. */
export type FieldType = `${'text' | 'texts' | 'ids' | 'number' | 'boolean'}${'' | '?'}`;

const isText = (value: unknown) => typeof value === 'string';
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
const TYPES: Readonly<Record<string, readonly [words: string, holds: (value: unknown) => boolean]>> = {
  text: ['a text', isText],
  texts: ['a list of texts', isTexts],
  ids: ['a map to lists of texts', (value) => isRecord(value) && Object.values(value).every(isTexts)],
  number: ['a number', (value) => typeof value === 'number'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
};

/**
 * The objects of a JSON Lines file of any size; an absent file has none. Fields that `shape` does not name are
 * kept as they are. Throws an `M2Error` with the line at the first object that does not fit.
 */
export function* readJsonLines<Value>(
  root: string,
  path: string,
  {
    shape,
    remedy,
  }: { readonly shape: { readonly [Key in keyof Value]?: FieldType }; readonly remedy: string },
): Generator<Placed<Value>> {
  if (!existsSync(join(root, path))) return;
  const fields = Object.entries(shape as Record<string, FieldType>).map(([key, type]) => {
    const [words, holds] = TYPES[type.replace('?', '')] ?? ['', () => false];
    return { key, words, holds, isOptional: type.endsWith('?') };
  });
  let line = 0;
  const refusal = (message: string) => new M2Error('refused', `${path}:${line}: ${message}`, { remedy });
  for (const text of readLines(root, path)) {
    line++;
    if (text.trim() === '') continue;
    const value = tryParseJson(text);
    if (!isRecord(value)) throw refusal('the line is not a JSON object');
    for (const { key, words, holds, isOptional } of fields) {
      if (isOptional && value[key] === null) delete value[key];
      if (!(isOptional && value[key] === undefined) && !holds(value[key]))
        throw refusal(`"${key}" must be ${words}`);
    }
    yield { value: value as Value, path, line };
  }
}
