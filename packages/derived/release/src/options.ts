import type { BuildOptions } from '@m2/build';

export interface ReleaseOptions {
  /** The user's cache. No verdict is taken from it, or left in it. */
  readonly cacheDir: string;
  /** Has the keys and the runs of other machines that the user believes. */
  readonly configDir?: string | undefined;
  /** The version of the program that does the work. */
  readonly m2Version: string;
  /** Where to find Lean, and how to run it. Without this, every Lean binding stays unchecked. */
  readonly lean?: Omit<NonNullable<BuildOptions['lean']>, 'cacheDir' | 'project'> | undefined;
  /** The `PATH` on which to look for the checkers of certificates. */
  readonly path?: string | undefined;
  /** Lets a dependency that has to be fetched run its `lake exe cache get`, with the network and no sandbox. */
  readonly cacheGet?: boolean | undefined;
  /** Defaults to the present. */
  readonly now?: Date | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: BuildOptions['onProgress'];
}

export function dayOf({ now = new Date() }: ReleaseOptions): string {
  return now.toISOString().slice(0, 10);
}
