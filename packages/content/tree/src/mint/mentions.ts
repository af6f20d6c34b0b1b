import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Finding } from '@m2/diagnostics';
import { removeDrafts, walkFiles, writeFileAtomic } from '@m2/files';
import { shardOf } from '@m2/tag';
import { normalizeText, positionFinder } from '@m2/text';
import { forEachPaced, type WorkOptions } from '../pace.js';

/** In these folders, every provisional id must be that of a node. */
const STRICT_FOLDERS = ['nodes', 'topics', 'reviews', 'compute', 'lean'];
/** These refer to nodes too, so known ids are replaced there as well. */
const OTHER_FOLDERS = ['notation', 'volumes', 'projects', 'queues', 'runs'];

const MENTION = /(compute\/~\/)?(~[0-9a-f]{8})/g;

/** The files that hold a provisional id. */
export async function filesWithMentions(root: string, options: WorkOptions): Promise<string[]> {
  const candidates = [...STRICT_FOLDERS, ...OTHER_FOLDERS]
    .flatMap((folder) => walkFiles(root, folder).files)
    .filter((path) => /\.(?:md|ya?ml|lean)$|^(?:queues|runs)\/.*\.jsonl?$/.test(path));
  const paths: string[] = [];
  await forEachPaced(candidates, options, (path) => {
    if (readBytes(root, path).search(MENTION) >= 0) paths.push(path);
  });
  return paths;
}

export function unknownMentions(root: string, path: string, known: ReadonlySet<string>): Finding[] {
  if (!STRICT_FOLDERS.some((folder) => path.startsWith(`${folder}/`))) return [];
  const text = normalizeText(readFileSync(join(root, path), 'utf8'));
  const positionAt = positionFinder(text);
  return Array.from(text.matchAll(MENTION))
    .filter(({ 2: id = '' }) => !known.has(id))
    .map(({ 1: folder = '', 2: id, index }) => ({
      path,
      ...positionAt(index + folder.length),
      rule: 'T03',
      message: `the provisional id ${id} has no node in nodes/~/`,
      remedy: 'Add that node, or name it by the tag that it has been given.',
    }));
}

export function replaceMentions(root: string, path: string, tags: ReadonlyMap<string, string>): void {
  const old = readBytes(root, path);
  const text = old.replace(MENTION, (mention, folder: string | undefined, id: string) => {
    const tag = tags.get(id);
    return tag === undefined ? mention : folder ? `compute/${shardOf(tag)}/${tag}` : tag;
  });
  if (text !== old) writeFileAtomic(join(root, path), Buffer.from(text, 'latin1'));
}

/** A killed run can have left a draft only beside a file that it had yet to rewrite. */
export function removeDraftsBeside(root: string, paths: readonly string[]): void {
  for (const folder of new Set(paths.map(dirname))) removeDrafts(join(root, folder));
}

/** Latin-1 gives back every byte unchanged, whatever the file's encoding. */
function readBytes(root: string, path: string): string {
  return readFileSync(join(root, path), 'latin1');
}
