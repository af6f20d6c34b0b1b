import { isDeepStrictEqual } from 'node:util';
import { M2Error } from '@m2/diagnostics';
import { listOf, normalizeText, positionFinder, quote } from '@m2/text';
import { trimBlankLines } from './body/blank-lines.js';
import { scanSections } from './body/scan.js';
import { type Document, documentOf, FRONT_LINE, readDocument } from './document.js';
import type { FieldsOf } from './fields.js';
import { type Kind, mainSectionOf } from './kinds.js';
import { spliceLines } from './lines.js';
import type { LooseNode, Node } from './node.js';
import { parseNodeOfKind } from './parse.js';
import { builtInSchema, type NodeSchema, orderOf } from './schema/schema.js';
import { type Entry, fromData, keyText, type Mapping, toData } from './yaml/ast.js';
import { carryOver } from './yaml/carry-over.js';
import { compareKeys, emitEntry, emitMapping, type KeyOrder } from './yaml/emit.js';

/** New values by field. Undefined removes a field. */
export type FieldChanges<K extends Kind = Kind> = K extends Kind
  ? { readonly [Field in keyof FieldsOf<K>]?: FieldsOf<K>[Field] | undefined }
  : never;

export interface EditOptions {
  /** The result must meet it. Defaults to the built-in node.v2. */
  readonly schema?: NodeSchema;
}

type NodeOfKind<K extends Kind> = Pick<LooseNode, 'text' | 'path'> & { readonly kind: K };

/**
 * Sets or removes fields, and returns the new node; its `text` is the file to write. Only the lines of
 * those fields change. Throws an `M2Error` if the result breaks the schema.
 *
 * @example editNode(node, { msc: ['20D60'], audience: undefined }).text
 */
export function editNode<K extends Kind>(
  node: NodeOfKind<K>,
  changes: FieldChanges<NoInfer<K>>,
  { schema = builtInSchema() }: EditOptions = {},
): Node<K> {
  const text = withFields(node, changes, orderOf(schema));
  return parseNodeOfKind(text, { path: node.path, schema });
}

/** The text of a node with fields changed, whether or not the result meets a schema. */
function withFields(node: Pick<LooseNode, 'text' | 'path'>, changes: object, order: KeyOrder): string {
  return Object.entries(changes).reduce(
    (text, [field, value]) => withField(text, documentOf({ text, path: node.path }), field, value, order),
    node.text,
  );
}

function withField(text: string, document: Document, field: string, value: unknown, order: KeyOrder): string {
  const { entries } = document.mapping;
  const old = entries.find((entry) => keyText(entry.key) === field);
  const [fresh] = (fromData({ [field]: value }) as Mapping).entries;
  if (isDeepStrictEqual(old && toData(old.value), fresh && toData(fresh.value))) return text;
  const entry =
    old && fresh ? { ...fresh, beside: old.beside, value: carryOver(old.value, fresh.value) } : fresh;
  const mapping = {
    ...document.mapping,
    entries: [...entries.filter((each) => each !== old), ...(entry ? [entry] : [])],
  };

  const [from, to] = old ? linesOf(old, document) : placeFor(field, document, order);
  const indent = /^ */.exec(document.front.split('\n')[from - FRONT_LINE] ?? '')?.[0] ?? '';
  const edited = spliceLines(text, from, to, entry ? emitEntry(entry, order, 'file', old ? indent : '') : '');
  const reread = readDocument({ text: edited });
  if (!('rule' in reread) && isDeepStrictEqual(toData(reread.mapping), toData(mapping))) return edited;
  // The field has no lines of its own, as in `{tag: …, kind: …}`, so all of the front matter is written anew.
  const footer = document.footer.map((comment) => `${comment}\n`).join('');
  return spliceLines(text, FRONT_LINE, document.bodyLine - 1, emitMapping(mapping, order, 'file') + footer);
}

/** The first line of an entry, and the line after its last. */
function linesOf({ key, value }: Entry, document: Document): [number, number] {
  const positionAt = positionFinder(document.front, FRONT_LINE);
  return [positionAt(key.start).line, positionAt(Math.max(value.end, key.end) - 1).line + 1];
}

/** A new field goes after the one that is nearest before it in canonical order. */
function placeFor(field: string, document: Document, order: KeyOrder): [number, number] {
  const previous = document.mapping.entries
    .filter((entry) => compareKeys(order, keyText(entry.key), field) < 0)
    .sort((a, b) => compareKeys(order, keyText(a.key), keyText(b.key)))
    .at(-1);
  const line = previous ? linesOf(previous, document)[1] : FRONT_LINE;
  return [line, line];
}

/** The text of a section, by default the main one, as {@link setSection} takes it. Undefined if there is none. */
export function getSection(
  node: Pick<LooseNode, 'kind' | 'body'>,
  name: string = mainSectionOf(node.kind),
): string | undefined {
  const section = scanSections(node.body).find((each) => each.name === name);
  return section && trimBlankLines(section.text);
}

/**
 * Replaces the text of a section, adds the section in its place, or removes it when `text` is undefined.
 * No other line changes. Throws an `M2Error` for a section that the kind cannot have.
 */
export function setSection<K extends Kind>(
  node: NodeOfKind<K>,
  name: string,
  text: string | undefined,
  { schema = builtInSchema() }: EditOptions = {},
): Node<K> {
  const { body, bodyLine } = documentOf(node);
  const allowed = schema.sections[node.kind]?.allowed ?? [];
  const content = text === undefined ? undefined : trimBlankLines(normalizeText(text));
  if (content !== undefined && !allowed.includes(name)) {
    const remedy = `Use ${listOf(allowed, 'or')}.`;
    throw new M2Error('invalid', `${node.path}: a node of kind ${node.kind} has no section ${quote(name)}`, {
      remedy,
    });
  }
  if (content !== undefined && scanSections(`${content}\n## next`)[0]?.start !== content.length + 1) {
    const remedy = 'Use headings of level 3 or more inside a section, and close each code block.';
    throw new M2Error('invalid', `${node.path}: the new text would not stay within ${quote(name)}`, {
      remedy,
    });
  }

  const sections = scanSections(body);
  const old = sections.find((section) => section.name === name);
  const next = sections.find((section) => allowed.indexOf(section.name) > allowed.indexOf(name));
  const start = old?.start ?? next?.start ?? body.length;
  const [before, after] = [body.slice(0, start), body.slice(old?.end ?? start)];
  const gap = old || /(?:^|\n)\n$/.test(before) ? '' : '\n';
  const written =
    content === undefined ? '' : `${gap}## ${name}\n${content && `\n${content}\n`}${after && '\n'}`;
  // When the last section goes, so do the blank lines that led up to it.
  const kept = old && written === '' && after === '' ? before.replace(/(?<!\n)\n+$/, '\n') : before;
  const lineAfter = (part: string) => bodyLine + part.split('\n').length - (/[^\n]$/.test(part) ? 0 : 1);
  const edited = spliceLines(
    node.text,
    lineAfter(kept),
    lineAfter(body.slice(0, old?.end ?? start)),
    written,
  );
  return parseNodeOfKind(edited, { path: node.path, schema });
}
