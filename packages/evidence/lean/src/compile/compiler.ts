import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { readTextFile } from '@m2/files';
import { hashOf } from '@m2/hash';
import { normalizeText } from '@m2/text';
import type { Project } from '../project/project.js';
import { type Budget, budgetOf } from '../runner.js';
import { scanLean } from '../source/scan.js';
import type { Progress } from '../toolchain/trusted.js';
import { elaborate, type Limit, type Tools, type Unit } from './elaborate.js';
import { errorAtTop, type LeanError } from './messages.js';
import { slotsOf } from './slots.js';
import { openModuleStore, type Stored } from './store.js';

/** A module that is no part of the trusted library, compiled. Nothing in it has been checked. */
export interface CompiledModule {
  readonly name: string;
  /** Of its source file, if it is one of the project's. */
  readonly path: string | undefined;
  readonly source: string;
  /** Covers its source and options, its imports and the library. */
  readonly key: string;
  /** The other compiled modules that it imports, directly or not. */
  readonly imports: readonly CompiledModule[];
  /** The library's modules that it or any of those imports. */
  readonly libraryImports: readonly string[];
  readonly errors: readonly LeanError[];
  readonly limit: Limit | undefined;
  /** Its own constants as NDJSON. Undefined if Lean left none. */
  readonly readExport: (() => Buffer) | undefined;
  /** Its `.olean`, if that was kept. */
  readonly readCompiled?: () => Buffer;
}

export interface FileRequest {
  readonly module: string;
  readonly source: string;
  /** Its time starts once the modules that it imports are compiled. */
  readonly startBudget: () => Budget;
  /** Whether to keep the result in the cache. */
  readonly keep: boolean;
}

interface CompilerOptions extends Progress {
  readonly cacheDir: string;
  readonly jobs: number;
  readonly moduleSeconds: number;
}

const MAX_SOURCE_BYTES = 64 << 20;

export function compilerOf(tools: Tools, project: Project, libraryId: string, options: CompilerOptions) {
  const store = openModuleStore(options.cacheDir);
  const inSlot = slotsOf(options.jobs);
  const modules = new Map<string, Promise<CompiledModule>>();
  const entered = new Set<string>();

  /** Walks all imports before it first waits, so that `entered` holds exactly the importers of a module. */
  function compileModule(name: string): Promise<CompiledModule> {
    const known = modules.get(name);
    if (known) return known;
    const { path = '', options: settings = [] } = project.sourceOf(name) ?? {};
    const read = readTextFile(dirname(path), basename(path), MAX_SOURCE_BYTES);
    const source = read.ok ? normalizeText(read.text) : '';
    const unit: Unit = { module: name, source, options: settings, onError: 'continue' };
    entered.add(name);
    const compiled = compile(unit, path, read.ok ? undefined : read.problem.message, (work) =>
      inSlot(() => {
        options.onProgress?.(`Compiling ${name}`, 'brief');
        return work(budgetOf(options.moduleSeconds, options.signal), true);
      }),
    );
    entered.delete(name);
    modules.set(name, compiled);
    return compiled;
  }

  async function compile(
    unit: Unit,
    path: string | undefined,
    unreadable: string | undefined,
    schedule: (work: (budget: Budget, keep: boolean) => Promise<CompiledModule>) => Promise<CompiledModule>,
  ): Promise<CompiledModule> {
    const wanted = scanLean(unit.source).imports;
    const own = wanted.filter((name) => project.sourceOf(name));
    const circular = own.find((name) => entered.has(name));
    const direct = circular ? [] : await Promise.all(own.map(compileModule));
    const imports = [...new Set(direct.flatMap((module) => [...module.imports, module]))];
    const inLibrary = wanted.filter((name) => project.isInLibrary(name));
    const libraryImports = [...new Set([...inLibrary, ...direct.flatMap((module) => module.libraryImports)])];
    const key = hashOf(JSON.stringify([libraryId, unit, inLibrary, direct.map((module) => module.key)]));
    const base = { name: unit.module, path, source: unit.source, key, imports, libraryImports };
    const failed = (errors: readonly LeanError[], limit?: Limit) => ({
      ...base,
      errors,
      limit,
      readExport: undefined,
    });
    const fromStore = ({ errors, endings }: Stored) =>
      endings.length === 0
        ? failed(errors)
        : {
            ...failed(errors),
            readExport: () => readFileSync(store.fileOf(key, 'ndjson')),
            readCompiled: () => readFileSync(store.fileOf(key, 'olean')),
          };

    const broken = direct.find((module) => !module.readExport);
    const obstacle =
      unreadable ??
      (circular && `it imports ${circular}, which imports it in turn`) ??
      (broken && `it imports ${broken.name}, which ${broken.limit?.clause ?? 'does not compile'}`);
    if (obstacle) return failed([errorAtTop(obstacle)], broken?.limit);
    const stored = store.read(key);
    if (stored) return fromStore(stored);
    return schedule((budget, keep) =>
      store.withImports(imports, async (staged) => {
        const result = await elaborate(tools, unit, [...project.libraryFolders, ...staged], budget);
        const exported = result.files.get('ndjson');
        // A failure that leaves nothing may be the machine's doing, such as a library not yet built.
        if (!exported) return failed(result.errors, result.limit);
        return keep
          ? fromStore(store.write(key, result))
          : { ...failed(result.errors), readExport: () => exported };
      }),
    );
  }

  return {
    compileModule,
    withImports: store.withImports,
    compileFile: ({ module, source, startBudget, keep }: FileRequest) =>
      compile(
        { module, source: normalizeText(source), options: project.options, onError: 'stop' },
        undefined,
        undefined,
        (work) => work(startBudget(), keep),
      ),
  };
}
