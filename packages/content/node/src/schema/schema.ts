import { M2Error } from '@m2/diagnostics';
import { isRecord, normalizeText, positionFinder } from '@m2/text';
import type { Kind } from '../kinds.js';
import type { KeyOrder } from '../yaml/emit.js';
import { builtInSchemaJson, type SchemaVersion } from './built-in.js';
import type { JsonSchema } from './json-schema.js';
import { keyOrderOf } from './order.js';

export interface SectionRules {
  readonly required: readonly string[];
  /** In their order, with the required ones. */
  readonly allowed: readonly string[];
}

/** What the front matter and the sections of a tree's nodes must look like. */
export interface NodeSchema {
  /** `node.v2` has the kind `exercise`, and `node.v1` does not. */
  readonly version: SchemaVersion;
  /** The file that it was read from, or undefined for a built-in one. */
  readonly path: string | undefined;
  /** The JSON Schema document. */
  readonly json: Readonly<Record<string, unknown>>;
  readonly sections: Readonly<Partial<Record<Kind, SectionRules>>>;
}

const builtIn = new Map<SchemaVersion, NodeSchema>();
const orders = new WeakMap<NodeSchema, KeyOrder>();

export function builtInSchema(version: SchemaVersion = 'node.v2'): NodeSchema {
  const schema = builtIn.get(version) ?? schemaOf(builtInSchemaJson(version), version, undefined);
  builtIn.set(version, schema);
  return schema;
}

/** Reads a tree's own `schema/node.v1.json` or `schema/node.v2.json`. Throws an `M2Error` if it is no JSON object. */
export function parseSchema(text: string, path: string): NodeSchema {
  const source = normalizeText(text);
  let json: unknown;
  try {
    json = JSON.parse(source);
  } catch (cause) {
    const offset = Number(/position (\d+)/.exec(String(cause))?.[1] ?? 0);
    throw unusable(path, 'the schema is not valid JSON', cause, positionFinder(source)(offset));
  }
  if (!isRecord(json)) throw unusable(path, 'the schema is not a JSON object');
  const version = /node\.v1\.json$/.test(path) ? 'node.v1' : 'node.v2';
  return schemaOf({ 'x-m2-sections': builtInSchema(version).json['x-m2-sections'], ...json }, version, path);
}

export function orderOf(schema: NodeSchema): KeyOrder {
  const order = orders.get(schema) ?? keyOrderOf(schema.json);
  orders.set(schema, order);
  return order;
}

function schemaOf(json: JsonSchema, version: SchemaVersion, path: string | undefined): NodeSchema {
  const declared = json['x-m2-sections'];
  const sections = Object.entries(isRecord(declared) ? declared : {}).map(([kind, rules]) => {
    const names = (key: string) =>
      isRecord(rules) && Array.isArray(rules[key]) ? rules[key].map(String) : [];
    const [required, allowed] = [names('required'), names('allowed')];
    return [kind, { required, allowed: [...required.filter((name) => !allowed.includes(name)), ...allowed] }];
  });
  return { version, path, json, sections: Object.fromEntries(sections) };
}

export function unusable(path: string, message: string, cause?: unknown, at = { line: 1, col: 1 }): M2Error {
  const remedy = 'Repair the file, or remove it to use the built-in schema.';
  return new M2Error('unavailable', `${path}:${at.line}:${at.col}: ${message}`, { remedy, cause });
}
