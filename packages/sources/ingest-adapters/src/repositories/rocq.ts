import type { Snapshot } from '@m2/ingest';
import { positionFinder } from '@m2/text';

interface RocqDeclaration {
  /** Such as `Lemma`, or `HB.mixin Record`. */
  readonly keyword: string;
  readonly isStatement: boolean;
  readonly name: string;
  /** Those around it, outermost first. Only modules are part of its full name. */
  readonly modules: readonly string[];
  readonly sections: readonly string[];
  readonly line: number;
}

const NAME = "[\\p{L}_][\\p{L}\\p{N}_']*";
const PREFIX = '(?:#\\[[^\\]]*\\]\\s*|(?:Local|Global|Program|Polymorphic|Canonical(?=\\s+Structure))\\s+)*';
const DECLARATION = new RegExp(
  `^${PREFIX}(?<keyword>(?:HB\\.\\w+\\s+)?(?:(?<statement>Lemma|Theorem|Corollary|Fact|Remark|Proposition)|` +
    `Definition|(?:Co)?Fixpoint|(?:Co)?Inductive|Variant|Record|Structure))\\s+(?<name>${NAME})`,
  'du',
);
const SCOPE = new RegExp(
  `^${PREFIX}(Section|Module|End)\\s+(?:(?:Type|Import|Export)\\b\\s*(?:-?\\([^)]*\\)\\s*)?(?=${NAME}))?(${NAME})(.*)`,
  'su',
);

/** The named declarations of a Rocq file. Refuses one that ends within a comment, a sentence, a section or a module. */
export function* rocqDeclarationsIn(snapshot: Snapshot, path: string): Generator<RocqDeclaration> {
  const source = snapshot.text(path);
  const find = positionFinder(source);
  const cutShort = (offset: number, what: string) =>
    snapshot.refuse(path, find(offset).line, `the file is cut short: this ${what} never ends`);
  const code = masked(source, cutShort);
  const scopes: { readonly kind: string; readonly name: string; readonly offset: number }[] = [];
  const namesOf = (kind: string) => scopes.filter((scope) => scope.kind === kind).map(({ name }) => name);
  let from = 0;
  for (const { index } of code.matchAll(/(?<!\.)\.(?=\s|$)/g)) {
    const sentence = code.slice(from, index).replace(/^[\s{}]+/, '');
    const offset = index - sentence.length;
    from = index + 1;
    const [, kind, scope = '', rest = ''] = SCOPE.exec(sentence) ?? [];
    if (kind === 'End' || sentence === 'HB.end') scopes.pop();
    else if (/^HB\.builders\s/.test(sentence)) scopes.push({ kind: 'builder', name: '', offset });
    // A module that is given by `:=` has no body, but the `:=` of a constraint gives none.
    else if (kind && !rest.replace(/\bwith\s+(?:Definition|Module)\s[^:]*:=/g, '').includes(':='))
      scopes.push({ kind, name: scope, offset });

    const found = DECLARATION.exec(sentence);
    const { keyword = '', statement, name = '_' } = found?.groups ?? {};
    // Hierarchy Builder puts a builder in a module whose name only its build knows.
    if (name === '_' || namesOf('builder').length > 0) continue;
    yield {
      keyword: keyword.replace(/\s+/, ' '),
      isStatement: statement !== undefined,
      name,
      modules: namesOf('Module'),
      sections: namesOf('Section'),
      line: find(offset + (found?.indices?.groups?.keyword?.[0] ?? 0)).line,
    };
  }
  const unended = code.slice(from).search(/[^\s}]/);
  if (unended >= 0) cutShort(from + unended, 'sentence');
  for (const { kind, offset } of scopes.slice(-1)) cutShort(offset, kind.toLowerCase());
}

/** With comments and strings blanked, at the same offsets. Comments nest, and a string hides a comment's end. */
function masked(source: string, onUnended: (offset: number, what: string) => never): string {
  let [code, depth, start] = ['', 0, 0];
  for (const { 0: mark, index } of source.matchAll(/\(\*|\*\)|"[^"]*"?/g)) {
    if (mark === '*)' && depth === 0) continue;
    if (depth === 0) start = index;
    if (mark[0] === '"' && (mark.length === 1 || !mark.endsWith('"'))) onUnended(index, 'string');
    depth += mark === '(*' ? 1 : mark === '*)' ? -1 : 0;
    if (depth === 0) code += source.slice(code.length, start) + ' '.repeat(index + mark.length - start);
  }
  return depth > 0 ? onUnended(start, 'comment') : code + source.slice(code.length);
}
