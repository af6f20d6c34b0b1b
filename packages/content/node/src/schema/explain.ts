import { didYouMean } from '@m2/diagnostics';
import { isAlias, isProvisionalId, readTypedTag } from '@m2/tag';
import { countOf, isRecord, listOf, quote } from '@m2/text';
import type { ErrorObject } from 'ajv';
import { KINDS_WITH_FIELD } from '../kinds.js';
import { type FieldPath, spellPath } from '../locate.js';
import { referencesOf } from '../references.js';
import type { JsonSchema } from './json-schema.js';
import { jsonTypeOf } from './salvage.js';
import type { NodeSchema } from './schema.js';

/** A schema error in the words of the person who wrote the node. */
export interface Complaint {
  readonly rule: 'S01' | 'S02' | 'S03';
  readonly field: FieldPath;
  readonly part: 'key' | 'value';
  readonly message: string;
  readonly remedy: string;
  readonly vague?: boolean;
}

interface Subject {
  readonly field: FieldPath;
  /** The value as it stands in the file. */
  readonly written: string;
  /** All of the front matter. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly schema: NodeSchema;
}

type Wording = Pick<Complaint, 'message' | 'remedy'> & Partial<Complaint>;
type Explainer = (error: ErrorObject, name: string, subject: Subject) => Wording;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  array: 'a list',
  object: 'a mapping',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  null: 'empty',
};

/** Lists of mappings, for which people first try a name alone. */
const ITEM_EXAMPLES = new Map<unknown, (written: string) => string>([
  ['formal', (written) => `{system: lean4, decl: ${written}, match: exact}`],
  ['sources', (written) => (/^https?:/.test(written) ? `{url: '${written}'}` : '{doi: DOI, locator: PLACE}')],
]);

/** By the keyword of JSON Schema that failed. */
const EXPLAINERS: Readonly<Record<string, Explainer>> = {
  required: missingKey,
  additionalProperties: (error, _name, subject) =>
    foreignKey(error.params.additionalProperty, error, subject),
  unevaluatedProperties: (error, _name, subject) =>
    foreignKey(error.params.unevaluatedProperty, error, subject),
  propertyNames: (error, _name, subject) => foreignKey(error.params.propertyName, error, subject),
  'false schema': (error, _name, subject) =>
    foreignKey(String(subject.field.at(-1)), error, { ...subject, field: subject.field.slice(0, -1) }),
  enum: ({ data, params }, name) =>
    name === 'kind' && data === 'exercise'
      ? { message: 'the schema of this tree has no kind "exercise"', remedy: 'Run: m2 migrate node.v2' }
      : notAmong(name, data, params.allowedValues.map(String)),
  const: ({ data, params }, name) => notAmong(name, data, [String(params.allowedValue)]),
  not: forbiddenKey,
  type: wrongType,
  pattern: wrongForm,
  format: wrongForm,
  oneOf: wrongChoice,
  anyOf: wrongChoice,
  uniqueItems: ({ params }, name, { field }) => ({
    field: [...field, Math.max(params.i, params.j)],
    message: `${name} has this item twice`,
    remedy: 'Remove one.',
  }),
  minLength: (_error, name) => ({ message: `${name} is empty or too short`, remedy: 'Fill it in.' }),
  maxLength: ({ params }, name) => ({
    message: `${name} has over ${params.limit} characters`,
    remedy: 'Shorten it.',
  }),
  minItems: ({ params }, name) => ({
    message: `${name} needs at least ${countOf(params.limit, 'item')}`,
    remedy: 'Add one, or remove the field if it is optional.',
  }),
  minimum: outOfRange,
  maximum: outOfRange,
};

export function explainError(error: ErrorObject, subject: Subject): Complaint {
  const name = spellPath(subject.field) || 'the node';
  const wording = (EXPLAINERS[error.keyword] ?? otherKeyword)(error, name, subject);
  return { rule: 'S01', field: subject.field, part: 'value', ...wording };
}

export function notAmong(name: string, value: unknown, allowed: readonly string[]): Wording {
  const shown = typeof value === 'string' ? quote(value) : TYPE_NAMES[jsonTypeOf(value)];
  const remedy = didYouMean(String(value), allowed) ?? `Use ${listOf(allowed, 'or')}.`;
  return { message: `${name} cannot be ${shown}`, remedy };
}

function missingKey(
  { params, parentSchema }: ErrorObject,
  name: string,
  { field, schema }: Subject,
): Wording {
  const key: string = params.missingProperty;
  const rules = ((field.length === 0 ? schema.json : parentSchema) as JsonSchema | undefined)?.properties?.[
    key
  ];
  return {
    rule: field.length === 0 ? 'S02' : 'S01',
    field: [...field, key],
    message: `${name} lacks "${key}"`,
    remedy: `Add "${key}"${typeof rules === 'object' ? hintFor(key, rules) : ''}.`,
  };
}

function hintFor(key: string, rules: JsonSchema): string {
  if (rules.enum) return `: ${listOf(rules.enum.map(String), 'or')}`;
  if (rules.required?.length)
    return `, with ${listOf(
      rules.required.map((each) => `"${each}"`),
      'and',
    )} under it`;
  return isReference([key]) ? ', and name a node by its tag or alias' : '';
}

/** `not` around `required`, or around a choice of them, is a common way to forbid keys. */
function forbiddenKey(error: ErrorObject, name: string, subject: Subject): Wording {
  const negated: JsonSchema = isRecord(error.schema) ? error.schema : {};
  const present = isRecord(error.data) ? Object.keys(error.data) : [];
  const key = (negated.anyOf ?? [negated])
    .flatMap((each) => (Object.keys(each).length === 1 && each.required?.length === 1 ? each.required : []))
    .find((each) => present.includes(each));
  if (key === undefined)
    return otherKeyword({ ...error, message: 'has a form that is ruled out' }, name, subject);
  return foreignKey(key, { ...error, parentSchema: undefined }, subject);
}

function foreignKey(key: string, error: ErrorObject, { field, data }: Subject): Wording {
  const place = { field: [...field, key], part: 'key' } as const;
  const owners = new Map<string, readonly string[]>(Object.entries(KINDS_WITH_FIELD)).get(key);
  if (field.length === 0 && owners && !owners.includes(String(data.kind))) {
    const message = `a node of kind ${String(data.kind)} cannot have "${key}"`;
    return { ...place, message, remedy: `Remove it. It belongs to the kind ${listOf(owners, 'or')}.` };
  }
  const known = Object.keys(error.parentSchema?.properties ?? {});
  const listed = field.length > 0 && known.length > 0 ? `Use ${listOf(known, 'or')}.` : 'Remove it.';
  const message = `${quote(key)} is not a ${field.length === 0 ? 'field of a node' : `key of ${spellPath(field)}`}`;
  return { ...place, message, remedy: didYouMean(key, known) ?? listed };
}

function wrongType({ params, data }: ErrorObject, name: string, { field, written }: Subject): Wording {
  const wanted: string[] = [params.type].flat().join().split(',');
  if (data === null)
    return { message: `${name} is empty`, remedy: 'Fill it in, or remove it if it is optional.' };
  const actual = typeof data === 'number' ? 'number' : jsonTypeOf(data);
  const names = wanted.map((type) => TYPE_NAMES[type] ?? type);
  const message = `${name} must be ${listOf(names, 'or')}, but YAML reads ${quote(written)} as ${TYPE_NAMES[actual]}`;
  if (written.includes('\n') || written.length > 80) return { message, remedy: `Write it as ${names[0]}.` };
  const example = typeof data === 'string' && field.length <= 2 && ITEM_EXAMPLES.get(field[0])?.(written);
  if (example) return { message, remedy: `Write it as: ${field[0]}: [${example}]` };
  if (wanted.includes('string'))
    return { message, remedy: `Put it in quotes: '${written.replaceAll("'", "''")}'` };
  return {
    message,
    remedy: wanted.includes('array') ? `Write it as a list: [${written}]` : `Write it as ${names[0]}.`,
  };
}

function wrongForm({ data, params, parentSchema }: ErrorObject, name: string, subject: Subject): Wording {
  const value = String(data);
  if (isReference(subject.field))
    return { message: `${quote(value)} in ${name} is not a tag`, remedy: referenceRemedy(value) };
  const wanted = parentSchema?.title ?? `text of the form ${params.pattern ?? params.format}`;
  return { message: `${name} cannot be ${quote(value)}`, remedy: `Write ${wanted}.` };
}

function isReference(field: FieldPath): boolean {
  const alone = field.reduceRight<unknown>(
    (inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }),
    '',
  );
  return referencesOf(alone as object).length > 0;
}

/** What to do about something that stands where a tag should. */
function referenceRemedy(value: string): string {
  const typed = readTypedTag(value);
  if ('tag' in typed && typed.tag.length === 10) return `Write it as ${typed.tag}.`;
  if (isProvisionalId(`~${value}`)) return `A provisional id starts with a tilde: ~${value}`;
  if (isAlias(value)) return 'Run "m2 fmt", which turns each known alias into its tag.';
  return 'Name the node by its tag, its provisional id or an alias, and run "m2 fmt".';
}

function wrongChoice(error: ErrorObject, name: string, subject: Subject): Wording {
  if (typeof error.data === 'string')
    return wrongForm({ ...error, params: { pattern: 'that the schema gives' } }, name, subject);
  const branches: readonly JsonSchema[] = Array.isArray(error.schema) ? error.schema : [];
  const keys = branches.flatMap((branch) => (branch.required?.length === 1 ? branch.required : []));
  if (keys.length < branches.length || jsonTypeOf(error.data) !== 'object')
    return otherKeyword(error, name, subject);
  return {
    message: `${name} must have exactly one key that says where it is from`,
    remedy: `Use one of ${listOf(keys, 'or')}, and a separate item for each further one.`,
  };
}

function outOfRange({ params, data }: ErrorObject, name: string): Wording {
  const bound = params.comparison === '>=' ? 'at least' : 'at most';
  return { message: `${name} cannot be ${String(data)}`, remedy: `Use ${bound} ${params.limit}.` };
}

function otherKeyword(
  { keyword, message, schemaPath }: ErrorObject,
  name: string,
  { schema, field }: Subject,
): Wording {
  const remedy = `See "${keyword}" in ${schema.path ?? 'the built-in schema'}.`;
  return {
    message: `${name} ${message ?? 'breaks the schema'}`,
    remedy,
    vague: field.length === 0 || /oneOf|anyOf/.test(schemaPath),
  };
}
