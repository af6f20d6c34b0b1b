import { isRecord } from '@m2/text';
import { type JsonSchema, resolveReference } from './json-schema.js';

/** The nodes that a narrowed schema is for. */
export interface Shape {
  readonly kind: string;
  /** When given, the nodes have no other top-level field. */
  readonly fields?: readonly string[] | undefined;
}

/** Real schemas nest their rules for a kind two or three deep. This ends one that refers to itself. */
const MAX_DEPTH = 6;

/**
 * A schema that gives the same verdict as `root` on each node of a shape, without the rules for other
 * nodes. It compiles sooner, and its errors are those of this kind, however `root` tells kinds apart.
 */
export function narrowSchema(root: JsonSchema, { kind, fields }: Shape): JsonSchema {
  if (!refersOnlyToDefinitions(root)) return root;

  const narrow = (part: JsonSchema, depth: number): JsonSchema => {
    if (!isRecord(part) || depth > MAX_DEPTH || !Array.isArray(part.allOf ?? [])) return part;
    const rest: Record<string, unknown> = { ...part };
    const applying: JsonSchema[] = [...(part.allOf ?? [])];
    const replace = (keywords: readonly string[], by: JsonSchema) => {
      for (const keyword of keywords) delete rest[keyword];
      applying.push(by);
    };

    const target = resolveReference(root, part.$ref);
    if (target) replace(['$ref'], target);

    const tested = isRecord(part.if) && isAboutKindAlone(part.if) ? kindsOf(part.if, root) : undefined;
    if (tested?.includes(kind)) {
      // A condition that holds counts as having evaluated `kind`.
      replace(['if', 'then', 'else'], { properties: { kind: true }, allOf: [part.then ?? {}] });
    } else if (tested) replace(['if', 'then', 'else'], part.else ?? {});

    for (const keyword of ['oneOf', 'anyOf'] as const) {
      const branches = part[keyword];
      if (!Array.isArray(branches) || branches.length === 0) continue;
      const open = branches.filter((branch) => kindsOf(branch, root)?.includes(kind) ?? true);
      const allKinds = () => branches.flatMap((branch) => kindsOf(branch, root) ?? []);
      if (open.length > 1) rest[keyword] = open;
      else replace([keyword], open[0] ?? { properties: { kind: { enum: allKinds() } } });
    }

    if (fields && isRecord(part.properties)) {
      // The names stay, for `additionalProperties` and for suggestions.
      const entries = Object.entries(part.properties);
      rest.properties = Object.fromEntries(
        entries.map(([key, rules]) => [key, !fields.includes(key) || rules]),
      );
    }
    return applying.length > 0 ? { ...rest, allOf: applying.map((each) => narrow(each, depth + 1)) } : rest;
  };
  return narrow(root, 0);
}

/** Narrowing leaves definitions as they are. Any other part may move, and a reference to it would go astray. */
function refersOnlyToDefinitions({ $id: _own, ...rest }: JsonSchema): boolean {
  return !/"\$(?:id|anchor|dynamic\w+|recursive\w+)":|"\$ref":"(?![^"#]*#\/(?:\$defs|definitions)\/)/.test(
    JSON.stringify(rest),
  );
}

/** Kinds outside of which a part accepts no node, if it names any. */
function kindsOf(part: unknown, root: JsonSchema, depth = 0): readonly unknown[] | undefined {
  if (!isRecord(part) || depth > MAX_DEPTH) return undefined;
  const rules = isRecord(part.properties) ? part.properties.kind : undefined;
  if (isRecord(rules) && 'const' in rules) return [rules.const];
  const within = [resolveReference(root, part.$ref), part.allOf].flat();
  const named = within.map((each) => kindsOf(each, root, depth + 1)).find(Boolean);
  return named ?? (isRecord(rules) && Array.isArray(rules.enum) ? rules.enum : undefined);
}

function isAboutKindAlone({ properties, required = [], type = 'object', ...others }: JsonSchema): boolean {
  return (
    Object.keys(others).length === 0 &&
    type === 'object' &&
    ['', 'kind'].includes(String(required)) &&
    String(Object.keys(properties ?? {})) === 'kind' &&
    Object.keys(properties?.kind ?? {}).length === 1
  );
}
