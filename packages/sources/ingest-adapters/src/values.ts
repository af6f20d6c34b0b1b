// What a source sends may have any shape, so each value is asked for as what it should be.
import { isRecord } from '@m2/text';

/** The value at the end of a path of keys. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((holder, key) => (isRecord(holder) ? holder[key] : undefined), value);
}

/** Empty unless it is a text or a number. */
export function textAt(value: unknown, ...keys: string[]): string {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() : '';
}

/** A single value counts as a list of one. */
export function listAt(value: unknown, ...keys: string[]): unknown[] {
  return [valueAt(value, ...keys) ?? []].flat();
}

export function textsAt(value: unknown, ...keys: string[]): string[] {
  return listAt(value, ...keys)
    .map((each) => textAt(each))
    .filter(Boolean);
}
