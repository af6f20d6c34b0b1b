import { isNodeId } from '@m2/tag';
import { isRecord } from '@m2/text';

type Test = (value: unknown) => boolean;
type Shape = Readonly<Record<string, Test>>;

const text = (value: unknown): value is string => typeof value === 'string';
const count: Test = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const tag: Test = (value) => text(value) && isNodeId(value);
const optional = (test: Test) => (value: unknown) => value === undefined || test(value);
const listOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);
const shaped = (shape: Shape) => (value: unknown) => isRecord(value) && !badField(value, shape);
const maybeText = optional(text);
const flag = optional((value) => value === true);
const address = optional((value) => text(value) && /^https?:\/\//i.test(value));

const placed = {
  path: text,
  line: count,
  labels: optional(listOf(text)),
  anchors: optional(listOf(shaped({ label: text, number: maybeText }))),
};
const environment = { environment: text, caption: text, number: maybeText, title: maybeText };
const imported = {
  claims: optional(shaped({ leanok: flag, mathlibok: flag, notready: flag, discussion: maybeText })),
  hash: text,
  fingerprint: text,
};

/** The fields of each shape are in the order in which they are written. */
export const HEADER: Shape = {
  title: text,
  authors: listOf(text),
  entry: text,
  home: address,
  repository: address,
  leanDocs: address,
  edges: (value) => value === 'uses' || value === 'references',
  unconverted: (value) => isRecord(value) && Object.values(value).every(count),
};

export const RECORDS: ReadonlyMap<unknown, Shape> = new Map<string, Shape>([
  ['heading', { level: count, number: maybeText, title: text, ...placed }],
  ['prose', { ...placed, markdown: text }],
  ['remark', { ...environment, ...placed, markdown: text }],
  [
    'node',
    {
      tag,
      ...environment,
      aside: flag,
      ...placed,
      ...imported,
      concept: optional(shaped({ tag, hash: text })),
    },
  ],
  ['proof', { tag, proves: tag, title: maybeText, ...placed, ...imported }],
  ['citation', { key: text, markdown: text }],
  [
    'figure',
    {
      // These files are published and removed by name, so a name must not lead elsewhere.
      file: (value) => text(value) && /^figures\/[a-z0-9-]+\/\w[\w-]*\.[a-z]+$/.test(value),
      diagram: maybeText,
    },
  ],
]);

export function badField(record: Record<string, unknown>, shape: Shape): string | undefined {
  for (const field in shape) if (!shape[field]?.(record[field])) return field;
  return undefined;
}
