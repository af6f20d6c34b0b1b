import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import type { Adapter, Gathering, Item, Snapshot, SourceDraft } from '@m2/ingest';
import { catalogueLibrary, partsOfModule } from '@m2/lean';
import { SOURCES_PATH, type SourceDocument } from '@m2/records';
import { typeHashesOf } from '@m2/verify';
import { onGitHub } from '../../github.js';
import { textAt, textsAt, valueAt } from '../../values.js';
import { jsonLine, objectsIn } from '../json-lines.js';

const FILE = 'declarations.jsonl';
const VERSION = 1;
/** Mathlib's documentation, which has the libraries beneath it too. */
const DOCS = 'https://leanprover-community.github.io/mathlib4_docs';
const DOCUMENTED = ['Mathlib', 'Batteries', 'Init', 'Std', 'Lean'];

export const LEAN_LIBRARIES: readonly Adapter[] = [
  libraryOf(
    'mathlib',
    'Mathlib',
    onGitHub('leanprover-community/mathlib4', 'master'),
    'The mathlib Community',
  ),
  libraryOf(
    'batteries',
    'Batteries',
    onGitHub('leanprover-community/batteries', 'main'),
    'The Batteries authors',
  ),
  libraryOf('lean_std', 'Std', onGitHub('leanprover/lean4', 'master'), 'The Lean authors'),
];

function libraryOf(
  id: string,
  root: string,
  { home, page }: ReturnType<typeof onGitHub>,
  authors: string,
): Adapter {
  const source: SourceDraft = {
    ...{ id, name: root, kind: 'library', home, licence: 'Apache-2.0', licenceAt: page('LICENSE') },
    ...{ authored: 'human', channel: 'git', modules: [root] },
    intake: 'bind',
    intake_reason: 'It is in Lean 4, under the Apache licence.',
    attribution: `${authors}, ${root}, ${home}, Apache-2.0`,
  };
  return { source, name: 'mathlib/1', url: '', reads: FILE, gather, gathersFrom: isProject, read };
}

function isProject(folder: string): boolean {
  return ['lakefile.toml', 'lakefile.lean'].some((name) => existsSync(join(folder, name)));
}

async function gather({ root, from, source, lean, signal, append }: Gathering) {
  if (source.modules.length === 0)
    throw new M2Error('refused', `${SOURCES_PATH}:${source.line}: the library ${source.id} has no modules`, {
      remedy: 'List its root modules, as in: modules: [Mathlib]',
    });
  const project = from ?? lean.project ?? [join(root, 'lean'), root].find(isProject);
  let count = 0;
  append(FILE, jsonLine({ version: VERSION }));
  const options = { ...lean, project, signal: signal ?? lean.signal };
  const commit = await catalogueLibrary(source.modules, options, ({ module, declarations, types }) => {
    const hashes = typeHashesOf(types, module);
    append(
      FILE,
      declarations.map((each, at) => jsonLine({ module, ...each, typeHash: hashes[at] })).join(''),
    );
    count += declarations.length;
  });
  append(FILE, jsonLine({ count }));
  return { commit };
}

function* read(snapshot: Snapshot, source: SourceDocument): Generator<Item> {
  let [count, last, isWhole] = [-1, 1, false];
  for (const { value, line } of objectsIn(snapshot, FILE)) {
    if (count < 0 && value.version !== VERSION)
      snapshot.refuse(FILE, line, `this is not version ${VERSION} of m2's list of declarations`);
    [last, isWhole] = [line, value.count === count];
    if (count < 0 || !('count' in value)) count++;
    if ('name' in value) yield declarationOf(value, source);
  }
  if (!isWhole) snapshot.refuse(FILE, last, 'the list of declarations is cut short');
}

function declarationOf(declaration: unknown, { home }: SourceDocument): Item {
  const [id, module, line] = [
    textAt(declaration, 'name'),
    textAt(declaration, 'module'),
    textAt(declaration, 'line'),
  ];
  const parts = partsOfModule(module);
  const deprecated = valueAt(declaration, 'deprecated');
  const [successor, since] = [textAt(deprecated, 'newName'), textAt(deprecated, 'since')];
  return {
    id,
    kind: valueAt(declaration, 'isProof') ? 'statement' : 'definition',
    type: textAt(declaration, 'kind'),
    title: id,
    locator: `${parts.join('/')}.lean${line && `:${line}`}`,
    url: DOCUMENTED.includes(parts[0] ?? '')
      ? `${DOCS}/${parts.join('/')}.html#${encodeURIComponent(id)}`
      : home,
    ids: { lean: [id] },
    refs: textsAt(declaration, 'uses'),
    type_hash: textAt(declaration, 'typeHash'),
    extra: {
      module,
      type: textAt(declaration, 'type'),
      constants: textsAt(declaration, 'constants'),
      outside_refs: textsAt(declaration, 'usesOutside'),
      ...(Boolean(deprecated) && { deprecated: true, new_name: successor, deprecated_since: since }),
    },
    text: textAt(declaration, 'doc'),
    format: 'markdown',
  };
}
