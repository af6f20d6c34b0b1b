import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Lean itself, and our programs for it. */
const PROGRAMS = ['toolchains', 'lean-programs'];
/** What programs put out on this machine. Each certificate is checked again. */
const OUTPUTS = ['compute/own-runs', 'compute/certificates'];

/**
 * Makes a cache that holds no verdict. It names what is taken over from the user's, and not what is left,
 * so that a new kind of entry cannot slip into a release.
 */
export function freshCache(own: string, folder: string): string {
  mkdirSync(folder, { recursive: true });
  for (const name of PROGRAMS) {
    mkdirSync(join(own, name), { recursive: true });
    symlinkSync(join(own, name), join(folder, name));
  }
  for (const name of OUTPUTS.filter((each) => existsSync(join(own, each))))
    cpSync(join(own, name), join(folder, name), { recursive: true });
  return folder;
}
