import { statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { type Finding, M2Error, sortFindings } from '@m2/diagnostics';
import { nodePath } from '@m2/node';
import type { ImportManifest } from '@m2/records';
import { isAlias } from '@m2/tag';
import { compareBytes, quote } from '@m2/text';
import { loadSchema, type WorkOptions } from '@m2/tree';
import { readImports, refuseOtherDocument } from './earlier.js';
import type { DrawOptions } from './figures/draw.js';
import { makeFigures } from './figures/figures.js';
import { gather } from './gather.js';
import { countEdges, link } from './link/link.js';
import { createFiller } from './link/references.js';
import { assignTags } from './link/tags.js';
import { reportMissingNodes, reportUnconverted } from './notices.js';
import type { ImportResult } from './result.js';
import { defaultId, findSources } from './sources.js';
import { applyImport } from './write/apply.js';
import { manifestBlocks } from './write/blocks.js';
import { makeNodes } from './write/nodes.js';
import { planNodes } from './write/plan.js';

export interface ImportOptions extends WorkOptions {
  /** A LaTeX file, or a folder of chapters that are each a document. */
  readonly entry: string;
  /** The tree. It is made if it is none. */
  readonly into: string;
  /** The import's name within the tree. By default it comes from the entry's name. */
  readonly id?: string | undefined;
  /** In place of the document's own. A folder of chapters has none, and keeps the one that it was last given. */
  readonly title?: string | undefined;
  /** Works out the result, and writes nothing. */
  readonly dryRun?: boolean | undefined;
  /** Replaces nodes that were edited in the tree. */
  readonly overwrite?: boolean | undefined;
  /** With this, new diagrams are drawn if TeX is found. */
  readonly diagrams?: Omit<DrawOptions, 'signal'> | undefined;
}

/**
 * Turns a LaTeX document into nodes and a manifest. Faults of the document are findings, and all the rest is
 * still imported. A second import changes only what changed.
 */
export async function importLatex(options: ImportOptions): Promise<ImportResult> {
  const { dryRun = false, overwrite = false, signal } = options;
  const root = resolve(options.into);
  if (statSync(root, { throwIfNoEntry: false })?.isFile())
    throw new M2Error('invalid', `${root} is not a folder`);
  const sources = findSources(options.entry);
  const { folder, entry } = sources;
  const id = options.id ?? defaultId(sources);
  if (!isAlias(id))
    throw new M2Error('invalid', `${quote(id)} cannot name an import`, {
      remedy: 'Use lower-case words joined by hyphens.',
    });
  const imports = readImports(root, id);

  const gathering = await gather(sources, id, options);
  const { gathered } = gathering;
  const title = options.title || gathering.about.title || imports.manifest?.title || id;
  const about = { ...gathering.about, title };
  const { linked, edges } = link(gathered);
  const tags = assignTags(linked, imports);
  if (!overwrite) refuseOtherDocument(imports, title, tags);
  const fill = createFiller(linked, tags.of);
  const work = about.repository ? { url: about.repository } : { book: id };
  const files = makeNodes(linked, { edges, tags, fill, work, schema: loadSchema(root) });
  const plan = planNodes(root, files, imports.blocks, overwrite);
  const drawing = options.diagrams && !dryRun ? { ...options.diagrams, signal } : undefined;
  const { figures, contents, undrawnBecause } = await makeFigures(gathering, { folder, root, id }, drawing);

  const unconverted = Array.from(gathered.unconverted, ([name, { count }]) => [name, count] as const);
  const manifest: ImportManifest = {
    id,
    ...about,
    entry,
    edges: gathered.hasUses ? 'uses' : 'references',
    unconverted: Object.fromEntries(unconverted.sort(([a], [b]) => compareBytes(a, b))),
    blocks: manifestBlocks(linked, tags, fill, plan.hashes),
    bibliography: gathering.bibliography.map(({ key, markdown }) => ({ key, markdown: fill(markdown) })),
    figures,
  };
  const writing = {
    files,
    plan,
    manifest,
    earlier: imports.manifest,
    others: imports.others,
    figures: contents,
  };
  if (!dryRun) await applyImport(root, writing, options);

  reportUnconverted(gathered);
  reportMissingNodes(gathered, linked.nodes.size, entry);
  const theorems = [...linked.nodes].filter(({ type }) => type === 'theorem');
  const fromFolder = (path: string) => relative(folder.folder, join(root, path)).replaceAll(sep, '/');
  const inTree = plan.orphans.map((finding) => ({ ...finding, path: fromFolder(finding.path) }));
  return {
    root,
    manifest,
    counts: {
      nodes: theorems.length,
      labelled: theorems.filter(({ labels }) => labels.length > 0).length,
      proofs: linked.proved.size,
      edges: countEdges(linked, edges),
      formulas: gathered.formulas.all,
      formulas_as_source: gathered.formulas.failed,
      diagrams: gathered.diagrams.size,
      diagrams_as_source: gathered.diagrams.size - figures.filter(({ diagram }) => diagram).length,
      unconverted: unconverted.reduce((sum, [, count]) => sum + count, 0),
    },
    changes: {
      added: plan.added.map(({ tag }) => nodePath(tag)),
      changed: plan.changed.map(({ tag }) => nodePath(tag)),
      removed: plan.removed.map(nodePath),
    },
    findings: distinct([...gathered.findings, ...plan.findings, ...inTree]),
    folder: folder.folder,
    sources: folder.paths,
    undrawnBecause,
  };
}

/** A preamble that several chapters share has its faults once. */
function distinct(findings: readonly Finding[]): Finding[] {
  return sortFindings([...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()]);
}
