import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Finding, M2Error, sortFindings } from '@m2/diagnostics';
import { removeDrafts, writeFileAtomic } from '@m2/files';
import { builtInSchema, type LooseNode, type NodeSchema, parseSchema, readNode } from '@m2/node';
import { forEachPaced, type WorkOptions } from '../pace.js';
import { readSchemaFile, schemaPath } from '../schema.js';
import { setRegisteredKind } from '../tag-register.js';
import { loadTree } from '../tree.js';
import { carryAuthorship } from './authorship.js';
import { convertExercise, HEADER_EXAMPLE, isOldExercise } from './exercise.js';

export interface NodeV2Result {
  /** The paths of the nodes that became exercises. */
  readonly converted: readonly string[];
  /** Whether `schema/node.v2.json` was written, or `schema/node.v1.json` removed. */
  readonly schema_changed: boolean;
}

/**
 * Moves a tree to node.v2. It refuses before any write, or finishes. node.v2 accepts old exercises too
 * and is written first, so the tree is valid after each write, and the next run finishes a killed one.
 */
export async function migrateNodeV2(root: string, options: WorkOptions = {}): Promise<NodeV2Result> {
  const tree = await loadTree(root, options);
  const [old, current] = [readSchemaFile(root, 'node.v1'), readSchemaFile(root, 'node.v2')];
  const schemaText = `${JSON.stringify(withAdditions(builtInSchema().json, old), null, 2)}\n`;
  const schema = current ?? parseSchema(schemaText, schemaPath('node.v2'));

  // A file that cannot be read may be an exercise.
  const findings = tree.findings.filter(({ rule }) => rule.startsWith('S'));
  const conversions: { node: LooseNode; write: () => void }[] = [];
  await forEachPaced([...tree.nodes.values()], options, (node) => {
    try {
      if (isOldExercise(node)) conversions.push({ node, write: prepare(root, node, schema) });
      else if (old && !current) findings.push(...newlyInvalid(node, old, schema));
    } catch (error) {
      if (!(error instanceof M2Error) || error.findings.length === 0) throw error;
      findings.push(...error.findings);
    }
  });
  if (findings.length > 0)
    throw new M2Error('refused', 'nothing was migrated', { findings: sortFindings(findings) });

  removeDrafts(join(root, 'schema'));
  if (!current) writeFileAtomic(join(root, schemaPath('node.v2')), schemaText);
  setRegisteredKind(root, new Set(conversions.map(({ node }) => node.tag)), 'exercise');
  for (const { write } of conversions) write();
  rmSync(join(root, schemaPath('node.v1')), { force: true });
  return {
    converted: conversions.map(({ node }) => node.path),
    schema_changed: !current || old !== undefined,
  };
}

function prepare(root: string, node: LooseNode, schema: NodeSchema): () => void {
  const exercise = convertExercise(node, schema);
  if (!exercise) {
    const line = node.bodyLine + node.body.split('\n').findIndex((text) => text.includes('Role:'));
    const message = 'the properties of this exercise cannot be read';
    const finding = {
      path: node.path,
      line,
      col: 1,
      rule: 'S09',
      message,
      remedy: `Write them as: ${HEADER_EXAMPLE}`,
    };
    throw new M2Error('refused', message, { findings: [finding] });
  }
  const writeLog = carryAuthorship(root, node.tag, exercise.origins);
  return () => {
    // The log comes first: the converted node is the sign that its work is done.
    writeLog();
    removeDrafts(join(root, dirname(node.path)));
    writeFileAtomic(join(root, node.path), exercise.text);
  };
}

/** Keeps the top-level fields that a tree added to its own node.v1, with the definitions that they need. */
function withAdditions(builtIn: NodeSchema['json'], old: NodeSchema | undefined): NodeSchema['json'] {
  const known = builtIn.properties as object;
  const added = Object.entries(old?.json.properties ?? {}).filter(([field]) => !Object.hasOwn(known, field));
  if (added.length === 0) return builtIn;
  const nested = (value: unknown) =>
    JSON.parse(JSON.stringify(value).replaceAll('"#/$defs/', '"#/$defs/v1/$defs/'));
  return {
    ...builtIn,
    properties: { ...known, ...nested(Object.fromEntries(added)) },
    $defs: { ...(builtIn.$defs as object), v1: { $defs: nested(old?.json.$defs ?? {}) } },
  };
}

function newlyInvalid({ text, path }: LooseNode, old: NodeSchema, schema: NodeSchema): Finding[] {
  const { findings } = readNode(text, { path, schema });
  if (findings.length === 0 || readNode(text, { path, schema: old }).findings.length > 0) return [];
  const remedy = `Only this tree's own node.v1 allows it. Change the node, or write a ${schemaPath('node.v2')} that allows it too.`;
  return findings.map((finding) => ({ ...finding, remedy }));
}
