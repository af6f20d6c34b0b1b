import type { Finding } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import { normalizeText, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isNode, isScalar, isSeq } from 'yaml';

export type Problem = Omit<Finding, 'rule'>;

export interface Form {
  readonly pattern: RegExp;
  /** Completes "it is not …". */
  readonly name: string;
}

export const COMMIT: Form = { pattern: /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, name: 'a full commit hash' };
export const DAY: Form = {
  pattern: /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/,
  name: 'a day, such as 2027-01-05',
};

const MAX_BYTES = 16 << 20;
const VERSION = '1';
const REMEDY = 'Restore it from git, or see spec/releases.md.';

class Fault extends Error {
  readonly offset: number;
  readonly remedy: string;

  constructor(offset: number, message: string, remedy = REMEDY) {
    super(message);
    this.offset = offset;
    this.remedy = remedy;
  }
}

/** A YAML mapping whose values are all text, so that the release 2027.10 is not the number 2027.1. */
export class Mapping {
  readonly #values = new Map<string, unknown>();
  readonly #offset: number;

  constructor(node: unknown, name: string) {
    this.#offset = offsetOf(node);
    if (!isMap(node) && !isEmpty(node)) throw new Fault(this.#offset, `${name} is not a mapping`);
    for (const { key, value } of isMap(node) ? node.items : [])
      if (isScalar(key)) this.#values.set(String(key.value), value);
  }

  has(key: string): boolean {
    return !isEmpty(this.#values.get(key));
  }

  /** Empty if it is absent. */
  optional(key: string): string {
    return this.has(key) ? textOf(this.#values.get(key), key) : '';
  }

  text(key: string, form?: Form): string {
    if (!this.has(key)) throw new Fault(this.#offset, `${quote(key)} is missing`);
    const text = this.optional(key);
    if (!form || form.pattern.test(text)) return text;
    throw new Fault(offsetOf(this.#values.get(key)), `${quote(key)} is ${quote(text)}, and not ${form.name}`);
  }

  count(key: string): number {
    return Number(this.text(key, { pattern: /^\d{1,15}$/, name: 'a whole number' }));
  }

  flag(key: string): boolean {
    return this.text(key, { pattern: /^(?:true|false)$/, name: 'true or false' }) === 'true';
  }

  mapping(key: string): Mapping {
    return new Mapping(this.#values.get(key), quote(key));
  }

  texts(key: string): string[] {
    return this.#items(key).map((item) => textOf(item, key));
  }

  mappings(key: string): Mapping[] {
    return this.#items(key).map((item) => new Mapping(item, `an item of ${quote(key)}`));
  }

  /** The mapping under `key`, with whatever keys it has. */
  table<Value>(key: string, read: (inner: Mapping, key: string) => Value): Record<string, Value> {
    const inner = this.mapping(key);
    return Object.fromEntries(Array.from(inner.#values.keys(), (each) => [each, read(inner, each)]));
  }

  #items(key: string): unknown[] {
    const node = this.#values.get(key);
    if (isSeq(node) || isEmpty(node)) return isSeq(node) ? node.items : [];
    throw new Fault(offsetOf(node), `${quote(key)} is not a list`);
  }
}

export type Parsed<Value> = { readonly value: Value } | { readonly problem: Problem };

/** `part` picks the YAML from the start of a text that has more. */
export function readMapping<Value>(
  root: string,
  path: string,
  read: (mapping: Mapping) => Value,
  part = (text: string) => text,
): Parsed<Value> {
  const file = readTextFile(root, path, MAX_BYTES);
  return file.ok ? parseMapping(part(normalizeText(file.text)), path, read) : { problem: file.problem };
}

export function parseMapping<Value>(
  text: string,
  path: string,
  read: (mapping: Mapping) => Value,
): Parsed<Value> {
  try {
    const { contents, errors } = parseYaml(text);
    if (errors[0]) throw new Fault(errors[0].pos[0], `this is not valid YAML: ${errors[0].message}`);
    const mapping = new Mapping(contents, 'the file');
    if (mapping.has('version') && mapping.text('version') !== VERSION)
      throw new Fault(0, 'the file is of a newer format than this m2 reads', 'Upgrade m2.');
    return { value: read(mapping) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { offset, message, remedy } = error;
    return { problem: { path, ...positionFinder(text)(offset), message, remedy } };
  }
}

/** The values that could be read, and a finding of `rule` for each that could not. */
export function splitReadings<Value>(
  readings: readonly Parsed<Value>[],
  skipped: readonly Problem[],
  rule: string,
): { values: Value[]; findings: Finding[] } {
  const problems = [...skipped, ...readings.flatMap((each) => ('problem' in each ? each.problem : []))];
  return {
    values: readings.flatMap((each) => ('value' in each ? [each.value] : [])),
    findings: problems.map((problem) => ({ ...problem, rule })),
  };
}

function isEmpty(node: unknown): boolean {
  if (!isScalar(node)) return node === undefined || node === null;
  return node.value === '' || (node.type === 'PLAIN' && /^(?:null|~)$/.test(String(node.value)));
}

function textOf(node: unknown, key: string): string {
  if (isScalar(node)) return String(node.value ?? '');
  throw new Fault(offsetOf(node), `${quote(key)} has something that is not text`);
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
