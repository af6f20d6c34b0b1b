import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Mount } from '@m2/sandbox';
import { orNothing } from '../store/folders.js';
import { CERTIFICATE_PATH, CODE_FOLDER } from './engines.js';

/** A program of this machine, and what a sandbox must show of it besides the system's folders. */
export interface Program {
  /** In the sandbox. */
  readonly path: string;
  readonly readable: readonly Mount[];
}

/** Node is always there: it is the one that runs us. */
export function findProgram(name: string, searchPath: string): Program | undefined {
  const found = name === 'node' ? process.execPath : search(name, searchPath);
  if (found === undefined) return undefined;
  const real = realpathSync.native(found);
  // Python finds a virtual environment by the path that it was started under.
  const path = existsSync(join(dirname(found), '../pyvenv.cfg')) ? found : real;
  const parts = new Set([path, real].flatMap(installationOf));
  return { path: placeOf(path), readable: [...parts].map((part) => ({ path: part, at: placeOf(part) })) };
}

/** A cluster often keeps its users' programs in `/work`, which in the sandbox is the computation's. */
export function placeOf(path: string): string {
  const isTaken = [CODE_FOLDER, dirname(CERTIFICATE_PATH)].some((folder) => path.startsWith(`${folder}/`));
  return isTaken ? `/host${path}` : path;
}

/** A relative entry would find a program in the tree, and a version manager's shim needs the home folder. */
function search(name: string, searchPath: string): string | undefined {
  const isProgram = (file: string) => {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  };
  return searchPath
    .split(':')
    .filter((folder) => isAbsolute(folder) && basename(folder) !== 'shims')
    .map((folder) => join(folder, name))
    .find((file) => orNothing(() => isProgram(file)));
}

/** Never the whole folder above `bin`, which may be a home folder or hold a package manager's tokens. */
function installationOf(program: string): string[] {
  if (/^\/(?:usr|bin|sbin|nix\/store)\//.test(program)) return [];
  const beside = basename(dirname(program)) === 'bin' ? ['lib', 'pyvenv.cfg'] : [];
  return [program, ...beside.map((name) => join(program, '../..', name)).filter((path) => existsSync(path))];
}
