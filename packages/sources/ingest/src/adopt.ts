import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, M2Error } from '@m2/diagnostics';
import {
  EXTERNAL_SYSTEMS,
  type Fields,
  formatNode,
  isKind,
  type Kind,
  mainSectionOf,
  nodePath,
  nodeText,
  readNode,
  SOURCE_SYSTEMS,
  type Source,
} from '@m2/node';
import { type Author, saveNode } from '@m2/prov';
import {
  accessOf,
  findRecord,
  ingestedSources,
  parseRecordName,
  readSources,
  recordUri,
  type SourceDocument,
  type SourceRecord,
  sourcesWithRecords,
  systemOfSource,
} from '@m2/records';
import { drawProvisionalId } from '@m2/tag';
import { quote } from '@m2/text';
import { findNode, loadSchema, loadTree, type Tree } from '@m2/tree';

export interface AdoptOptions {
  /** Who the provenance log names. */
  readonly author: Author;
  /** In place of the record's. A definition that is given no concept becomes one. */
  readonly kind?: Kind | undefined;
  /** Tags or aliases, for the kinds that need them. */
  readonly defines?: string | undefined;
  readonly proves?: string | undefined;
  /** Leaves the text out, even where the licence allows it. */
  readonly withoutText?: boolean | undefined;
}

export interface Adoption {
  readonly tag: string;
  readonly path: string;
  readonly kind: Kind;
  readonly licence: string;
  /** `withheld`: the licence does not allow it. `none`: the record has none, or none was wanted. */
  readonly text: 'copied' | 'withheld' | 'none';
  /** The required fields that the author must still add. */
  readonly missing: readonly Finding[];
}

const ROLES = ['lemma', 'proposition', 'corollary', 'axiom'];
const MSC = /^\d\d(?:-XX|-\d\d|[A-Z]xx|[A-Z]\d\d)$/;
const LONGEST_NAME = 200;
/** A node has at most 64 KB. A longer text is an article, of which the opening is taken. */
const LONGEST_TEXT = 8000;

/** Starts a node from the record `SOURCE:ID`, with its source, its crosswalk and its attribution. */
export async function adoptRecord(root: string, name: string, options: AdoptOptions): Promise<Adoption> {
  const { source, record } = recordNamed(root, name);
  const tree = await loadTree(root);
  refuseSecondNode(tree, source.id, record);
  const kind = options.kind ?? kindOf(record, options);
  // The document is asked again, since it may have been made stricter after the import.
  const { licence, class: access } = accessOf(source, record.licence);
  const text = access === 'open' && record.text && !options.withoutText ? await markdownOf(record) : '';
  const section = mainSectionOf(kind);
  const tag = drawProvisionalId({ isTaken: (id) => existsSync(join(root, nodePath(id))) });
  const posedBy = record.extra?.posed_by;
  const fields = {
    ...{
      tag,
      kind,
      name: [...(record.title ?? `${source.name || source.id} ${record.id}`)]
        .slice(0, LONGEST_NAME)
        .join('')
        .trim(),
    },
    role: kind === 'statement' ? (ROLES.find((role) => role === record.type) ?? 'theorem') : undefined,
    msc: record.msc?.map((code) => code.replace(/^\d\d$/, '$&-XX')).filter((code) => MSC.test(code)),
    defines: options.defines && findNode(tree, options.defines).tag,
    proves: options.proves && findNode(tree, options.proves).tag,
    sources: [citationOf(source, record, text ? { sections: [section], licence } : {})],
    same_as: crosswalkOf(tree, source.id, record),
    history: typeof posedBy === 'string' ? { posed_by: posedBy } : undefined,
  };
  const given = Object.entries(fields).filter(
    ([, value]) => value !== undefined && Object.keys(value).length > 0,
  );
  const [schema, path] = [loadSchema(root), nodePath(tag)];
  const draft = nodeText(Object.fromEntries(given) as unknown as Fields, { [section]: text }, { schema });
  const { node, findings } = readNode(formatNode({ text: draft, path }, { schema }), { path, schema });
  const wrong = findings.find(({ rule }) => rule !== 'S02');
  if (wrong || !node)
    throw new M2Error('invalid', `${name} makes no valid ${kind}: ${wrong?.message}`, {
      remedy: wrong?.remedy,
    });
  saveNode(root, node, options.author);
  const isWithheld = access !== 'open' && (record.prints ?? record.text) !== undefined;
  return {
    tag,
    path,
    kind,
    licence,
    text: text ? 'copied' : isWithheld ? 'withheld' : 'none',
    missing: findings,
  };
}

function recordNamed(root: string, name: string): { source: SourceDocument; record: SourceRecord } {
  const named = parseRecordName(name.trim());
  if (!named)
    throw new M2Error('invalid', `${quote(name)} names no record`, {
      remedy: 'Write SOURCE:ID, such as stacks:00DV.',
    });
  const source = readSources(root).get(named.source);
  if (!source || !sourcesWithRecords(root).includes(source.id))
    throw new M2Error('not_found', `there are no records of ${named.source} here`, {
      remedy: ingestedSources(root).includes(named.source)
        ? `Import them again: m2 ingest ${named.source} --snapshot recorded`
        : `Import them: m2 ingest ${named.source}`,
    });
  const record = findRecord(root, source.id, named.id);
  if (record) return { source, record };
  throw new M2Error('not_found', `${source.id} has no record ${quote(named.id)}`, {
    remedy: `Look for it: m2 search --source ${source.id} WORDS`,
  });
}

function refuseSecondNode(tree: Tree, source: string, { id, kind }: SourceRecord): void {
  const uri = recordUri(source, id);
  for (const { tag, fields } of tree.nodes.values()) {
    const isSame =
      Object.entries(fields.same_as ?? {}).some(
        ([system, own]) => system === systemOfSource(source) && own === id,
      ) ||
      // A paper has many results, each with a node of its own.
      (kind !== 'paper' && fields.aligned?.some(({ record, match }) => record === uri && match === 'exact'));
    if (!fields.retired && (isSame || fields.sources?.some(({ mention }) => mention === uri)))
      throw new M2Error('refused', `the node ${tag} stands for ${source}:${id} already`, {
        remedy: 'Edit that one.',
      });
  }
}

function kindOf({ kind, id }: SourceRecord, { defines }: AdoptOptions): Kind {
  if (kind === 'definition' || kind === 'concept') return defines ? 'definition' : 'concept';
  if (isKind(kind)) return kind;
  throw new M2Error(
    'invalid',
    `the record ${quote(id)} ${kind === 'unknown' ? 'has no known kind' : `is a ${kind}`}`,
    {
      remedy: 'Say which kind of node to make, such as: --kind statement',
    },
  );
}

async function markdownOf({ text = '', format }: SourceRecord): Promise<string> {
  const markdown = format === 'latex' ? await (await import('@m2/import-latex')).latexToMarkdown(text) : text;
  const end = markdown.length > LONGEST_TEXT ? markdown.lastIndexOf('\n\n', LONGEST_TEXT) : -1;
  // A heading would start a section, and double brackets a link to a node.
  return (end > 0 ? markdown.slice(0, end) : markdown)
    .replace(/^ {0,3}#{1,6}[ \t]+(.*)$/gm, '**$1**')
    .replace(/(\$+)[^$]+\1|\[\[/g, (found) => (found === '[[' ? '\\[\\[' : found))
    .trim();
}

function citationOf(
  source: SourceDocument,
  record: SourceRecord,
  taken: Pick<Source, 'sections' | 'licence'>,
): Source {
  const system = systemOfSource(source.id);
  // A citation of Wikipedia names a revision, which the record's address holds. The other two are no systems of ids.
  const isOwnKey =
    !['wikipedia', 'book', 'url'].includes(system) && SOURCE_SYSTEMS.some((known) => known === system);
  const authors = taken.licence && record.authors ? `By ${record.authors.join(', ')}. ` : '';
  return {
    ...(isOwnKey ? { [system]: record.id } : { url: record.url ?? source.home }),
    ...(record.locator && record.locator !== record.url && { locator: record.locator }),
    note: authors + (source.attribution || source.name || source.id),
    mention: recordUri(source.id, record.id),
    ...taken,
  };
}

/** An id that another node has stays out, since one entry is the same as one node only. */
function crosswalkOf(tree: Tree, source: string, record: SourceRecord): Record<string, string> {
  const ids = { ...record.ids, ...(record.kind !== 'paper' && { [systemOfSource(source)]: [record.id] }) };
  const live = [...tree.nodes.values()].filter(({ fields }) => !fields.retired);
  return Object.fromEntries(
    EXTERNAL_SYSTEMS.flatMap((system) => {
      const [id, other] = ids[system] ?? [];
      return id && !other && !live.some(({ fields }) => fields.same_as?.[system] === id)
        ? [[system, id]]
        : [];
    }),
  );
}
