import type { MethodDescription, Parameter } from '@m2/methods';
import type { RecordSearch, Search } from '@m2/search';
import type { Reading } from '../builds/reading.js';

/**
 * Where a method runs.
 * - `node`: about one node. With an exact tag it costs less than a trip to a thread, and is answered at once.
 * - `graph` and `search`: each on threads of its own, so that neither waits for the other.
 */
export type Lane = 'node' | 'graph' | 'search';

export interface Read<Name extends string, Input, Result> extends MethodDescription<NoInfer<Input>> {
  readonly name: Name;
  readonly lane: Lane;
  /** The lane `node` has no `search`. */
  read(
    input: Input,
    reading: Reading,
    search: Search & { readonly records: RecordSearch },
  ): Result | Promise<Result>;
}

export function defineRead<const Name extends string, Input, Result>(
  read: Read<Name, Input, Result>,
): Read<Name, Input, Result> {
  return read;
}

export interface NodeInput {
  readonly ref: string;
}

export interface PageInput {
  readonly limit?: number;
  readonly offset?: number;
}

export function reference(
  field: number,
  description = 'The node: a tag, an alias or an m2:// URI.',
): Parameter {
  return { field, required: true, type: 'string', minLength: 1, maxLength: 500, description };
}

export function optional({ required, ...parameter }: Parameter): Parameter {
  return parameter;
}

export function limit(field: number): Parameter {
  return {
    field,
    type: 'integer',
    minimum: 1,
    maximum: 1000,
    default: 25,
    description: 'The most in each list.',
  };
}

export function offset(field: number, maximum = 1e9): Parameter {
  return { field, type: 'integer', minimum: 0, maximum, description: 'The "next" of the page before.' };
}

export function subjectClass(field: number): Parameter {
  const description = 'The start of an MSC code, such as 11 or 11A.';
  return { field, type: 'string', pattern: '^[0-9][0-9A-Za-z-]{0,4}$', description };
}

export function words(field: number, choices: readonly string[], description: string): Parameter {
  return { field, type: 'array', items: { type: 'string', enum: choices }, maxItems: 50, description };
}

/** The offset of the next page, if a list of one of these lengths has one. */
export function nextOf({ limit = 0, offset = 0 }: PageInput, ...totals: number[]): { next?: number } {
  return offset + limit < Math.max(...totals) ? { next: offset + limit } : {};
}

export function pageOf<Item>(items: readonly Item[], { limit = 0, offset = 0 }: PageInput): Item[] {
  return items.slice(offset, offset + limit);
}

/** Euclid's theorem, in the example tree. */
export const SOME_NODE = 'euclids-theorem';
