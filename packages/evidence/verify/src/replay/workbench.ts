import { type Cache, openCache, stampOfModule } from '@m2/cache';
import { type CompiledModule, type Lean, type LeanOptions, openLean } from '@m2/lean';
import { type Unit, unitReader } from './unit.js';

/** Lean, and all that is remembered of checks with it. */
export interface Workbench {
  readonly lean: Lean;
  readonly cacheDir: string;
  unitOf(module: CompiledModule): Unit;
  /** An entry is read back only with the same library and the same build of this code. */
  cache<Value>(name: string): Cache<Value>;
}

/** It still writes to the caches, and reads nothing from them. */
export function withoutMemory(bench: Workbench): Workbench {
  return {
    ...bench,
    cache: <Value>(name: string) => ({ ...bench.cache<Value>(name), read: () => undefined }),
  };
}

export async function openWorkbench(options: LeanOptions): Promise<Workbench> {
  const lean = await openLean(options);
  const { cacheDir } = options;
  const settings = [lean.libraryId, stampOfModule(import.meta.url)];
  const cache = <Value>(name: string) => openCache<Value>(cacheDir, name, settings);
  return { lean, cacheDir, cache, unitOf: unitReader(cache('lean-indexes')) };
}
