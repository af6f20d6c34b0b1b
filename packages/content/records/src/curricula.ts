import type { Finding } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';
import { normalizeText, type Position, positionFinder } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { visit } from 'yaml';

export interface Curriculum {
  readonly path: string;
  /** The tags that the file names, in its order, each with the place where it first does. */
  readonly members: ReadonlyMap<string, Position>;
}

type Problem = Omit<Finding, 'rule'>;

const MAX_BYTES = 4 << 20;

/** Reads `topics/curricula/`. A file may group its members as it likes: each value that is a node's tag is one. */
export function readCurricula(
  root: string,
  isNode: (tag: string) => boolean,
): { curricula: Curriculum[]; problems: Problem[] } {
  const { files, skipped } = walkFiles(root, 'topics/curricula');
  const readings = files.filter((path) => /\.ya?ml$/.test(path)).map((path) => readOne(root, path, isNode));
  return {
    curricula: readings.filter((reading) => 'members' in reading),
    problems: [...skipped, ...readings.filter((reading) => 'message' in reading)],
  };
}

function readOne(root: string, path: string, isNode: (tag: string) => boolean): Curriculum | Problem {
  const read = readTextFile(root, path, MAX_BYTES);
  if (!read.ok) return read.problem;
  const text = normalizeText(read.text);
  const positionAt = positionFinder(text);
  const document = parseYaml(text);
  const [error] = document.errors;
  if (error) {
    const message = `this is not valid YAML: ${error.message}`;
    return { path, ...positionAt(error.pos[0]), message, remedy: 'Correct it.' };
  }
  const members = new Map<string, Position>();
  visit(document, {
    Scalar(_key, { value, range }) {
      const tag = String(value);
      if (range && isNode(tag) && !members.has(tag)) members.set(tag, positionAt(range[0]));
    },
  });
  return { path, members };
}
