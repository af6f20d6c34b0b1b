import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile, walkFiles } from '@m2/files';
import { partsOfModule, scanLean } from '@m2/lean';
import { compareBytes, normalizeText } from '@m2/text';

const MAX_SOURCE_BYTES = 64 << 20;

/** All that the project's own files import. */
export function importsOf(project: string): string[] {
  const sources = walkFiles(project, '.').files.filter(
    (path) => path.endsWith('.lean') && path !== 'lakefile.lean',
  );
  const imports = sources.flatMap((path) => {
    const read = readTextFile(project, path, MAX_SOURCE_BYTES);
    return read.ok ? scanLean(normalizeText(read.text)).imports : [];
  });
  return [...new Set(imports)].sort(compareBytes);
}

export function hasModule(folders: readonly string[], module: string, ending: 'lean' | 'olean'): boolean {
  return folders.some((folder) => existsSync(join(folder, `${partsOfModule(module).join('/')}.${ending}`)));
}
