/** The part of JSON Schema that m2 itself reads. Ajv reads the whole. */
export interface JsonSchema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, JsonSchema | boolean>>;
  readonly required?: readonly string[];
  readonly items?: JsonSchema;
  readonly allOf?: readonly JsonSchema[];
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly then?: JsonSchema;
  readonly else?: JsonSchema;
  readonly [keyword: string]: unknown;
}

/** The target of a `$ref` within the same document. */
export function resolveReference(root: JsonSchema, reference: unknown): JsonSchema | undefined {
  const [, document, pointer] = /^([^#]*)#(\/.*)$/.exec(String(reference)) ?? [];
  if (pointer === undefined || (document !== '' && document !== root.$id)) return undefined;
  let target: unknown = root;
  for (const step of pointerSteps(pointer)) target = (target as JsonSchema | undefined)?.[step];
  return typeof target === 'object' && target !== null ? (target as JsonSchema) : undefined;
}

export function pointerSteps(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
