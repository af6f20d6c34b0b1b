import { type Mention, readSources, systemOfSource } from '@m2/records';

/** What the inventory needs to know of a source. */
export interface Origin {
  readonly id: string;
  /** In which other mentions name its ids. */
  readonly system: string;
  /** Sources of one family are not independent. */
  readonly family: string;
  /** `list` is a library's own list of main results, and `text` whatever else people wrote. */
  readonly role: 'text' | 'list' | 'library' | 'research' | 'model';
}

const RESEARCH = new Set(['arxiv', 'arxiv_results', 'palomar', 'theoremsearch', 'zbmath']);
const LIBRARIES = new Set(['mathlib', 'formal_conjectures']);
const FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^model-/, 'model'],
  [/^(?:mathlib|thousand_plus$)/, 'mathlib'],
  [/^wiki(?:data|pedia)$/, 'wikimedia'],
  [/^(?:arxiv|theoremsearch$)/, 'arxiv'],
  [/^lebl_/, 'lebl'],
];

export function isModelSource(source: string): boolean {
  return source.startsWith('model-');
}

/** A source with no document is known by its id and its mentions. */
export function originFinder(root: string): (mention: Mention) => Origin {
  const documents = readSources(root);
  const origins = new Map<string, Origin>();
  return ({ source: id, pin }) => {
    const known = origins.get(id);
    if (known) return known;
    const { kind = '', adapter = '' } = documents.get(id) ?? {};
    // A second slice of a source, such as planetmath_20, is that source still.
    const [reader = ''] = adapter.split('/');
    const base = reader !== '' && !RESEARCH.has(id) && !isList(id) && id.startsWith(reader) ? reader : id;
    const origin = {
      id,
      system: systemOfSource(base),
      family: FAMILIES.find(([pattern]) => pattern.test(base))?.[1] ?? base,
      role: roleOf(base, kind || (pin ? 'library' : '')),
    };
    origins.set(id, origin);
    return origin;
  };
}

function isList(id: string): boolean {
  return /^(?:mathlib_(?:100|1000|undergrad|overview)|thousand_plus)$/.test(id);
}

function roleOf(id: string, kind: string): Origin['role'] {
  if (isModelSource(id)) return 'model';
  if (isList(id)) return 'list';
  if (RESEARCH.has(id) || kind === 'paper-index' || kind === 'extraction') return 'research';
  return kind === 'library' || LIBRARIES.has(id) ? 'library' : 'text';
}
