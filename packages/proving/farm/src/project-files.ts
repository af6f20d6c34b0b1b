import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { walkFiles, writeFileAtomic } from '@m2/files';
import { hashOf, isHash } from '@m2/hash';

export type ProjectFiles = readonly (readonly [path: string, text: string])[];

/** Sources and Lake's settings, and no path that could leave the folder. */
const SENT =
  /^(?:(?:[^./\\:\0][^/\\:\0]*\/)*(?:[^./\\:\0][^/\\:\0]*\.lean|lakefile\.toml|lake-manifest\.json|lean-toolchain))$/;

export function filesOfProject(folder: string): { hash: string; files: ProjectFiles } {
  const paths = walkFiles(resolve(folder), '.').files.filter((path) => SENT.test(path));
  const files = paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')] as const);
  return { hash: hashOf(JSON.stringify(files)), files };
}

/** The project's folder in a worker's cache, which is filled first if need be. `own` is the worker's checkout, with the built dependencies. */
export async function placeProject(
  cacheDir: string,
  hash: string,
  own: string | undefined,
  ask: () => Promise<unknown>,
): Promise<string> {
  const folder = join(cacheDir, 'farm', hashOf(JSON.stringify([hash, own])).slice(-32));
  if (existsSync(folder)) return folder;
  const files = (await ask()) as ProjectFiles;
  if (!isHash(hash) || hashOf(JSON.stringify(files)) !== hash || !files.every(([path]) => SENT.test(path)))
    throw new M2Error('refused', 'the files that were sent are not those of the job');
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    for (const [path, text] of files) writeFileAtomic(join(draft, path), text);
    if (own !== undefined) {
      mkdirSync(join(draft, '.lake'));
      symlinkSync(resolve(own, '.lake/packages'), join(draft, '.lake/packages'));
    }
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
