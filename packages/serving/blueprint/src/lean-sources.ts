import { readTextFile, walkFiles } from '@m2/files';
import { scanLean } from '@m2/lean';
import { positionFinder } from '@m2/text';

// What can be told of a project's Lean files without running them.

const MAX_BYTES = 64 << 20;
const ATTRIBUTE = /(?:@|\battribute\s*)\[(?:[^[\]]{0,400},)?\s*blueprint(?![\w.'])/g;

export function leanFiles(project: string): string[] {
  return walkFiles(`${project}/`, '.').files.filter((path) => path.endsWith('.lean'));
}

function textOf(project: string, path: string): string {
  const read = readTextFile(project, path, MAX_BYTES);
  return read.ok ? read.text : '';
}

/** The files that write nodes as `@[blueprint]` attributes, each with how many it has, and the line of the first. */
export function blueprintAttributes(project: string): { path: string; line: number; count: number }[] {
  return leanFiles(project).flatMap((path) => {
    const source = textOf(project, path);
    const found = source.includes('blueprint') ? [...scanLean(source).code.matchAll(ATTRIBUTE)] : [];
    return found[0] ? { path, line: positionFinder(source)(found[0].index).line, count: found.length } : [];
  });
}
