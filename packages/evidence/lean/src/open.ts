import { availableParallelism, freemem } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOf } from '@m2/hash';
import { openSandbox, type Runtime } from '@m2/sandbox';
import { type CompiledModule, compilerOf, type FileRequest } from './compile/compiler.js';
import { type ExportRequest, exportModules } from './export.js';
import { readProject } from './project/project.js';
import { translatorOf } from './project/translate.js';
import { type LeanJob, type LeanRun, runnerOf } from './runner.js';
import { type SessionProcess, startSession } from './session.js';
import { findToolchain, type Places } from './toolchain/find.js';
import { prepareProgram } from './toolchain/program.js';
import type { Progress } from './toolchain/trusted.js';

export interface LeanOptions extends Places, Progress {
  /** A Lake project. Without one, only Lean's own library can be imported. */
  readonly project?: string | undefined;
  /** False runs untrusted Lean with no sandbox. */
  readonly confine?: boolean | undefined;
  /** How many of the project's modules compile at a time. */
  readonly jobs?: number | undefined;
  /** The time limit of each of the project's modules. Defaults to an hour. */
  readonly moduleSeconds?: number | undefined;
}

/** A toolchain, a sandbox and a project, as they were when it was opened. */
export interface Lean {
  readonly version: string;
  readonly sandbox: { readonly runtime: Runtime; readonly probed: boolean };
  /** The commit of each trusted dependency, by name. */
  readonly pins: Readonly<Record<string, string>>;
  /** Covers the toolchain, those commits, our Lean program and the sandbox. */
  readonly libraryId: string;
  /** How many Lean processes this machine has room for. */
  readonly jobs: number;
  isInLibrary(module: string): boolean;
  /** The project's own modules. */
  modules(): string[];
  /** Changes with any source file or option of the project that is not in the trusted library. A copy has the same. */
  hashSources(): string;
  compileModule(name: string): Promise<CompiledModule>;
  compileFile(request: FileRequest): Promise<CompiledModule>;
  /** Writes modules as NDJSON, as they are: nothing is checked. */
  exportModules(request: ExportRequest): Promise<void>;
  /** Builds the program behind `startSession` now, if it is not built. */
  prepareSessions(): Promise<void>;
  /** Starts a warm process that sees what this source imports. Nothing that it says is evidence. */
  startSession(source: string, signal?: AbortSignal): Promise<SessionProcess>;
  /** Runs our Lean program (see `lean/README.md`) where it sees the trusted library alone. */
  runProgram(
    args: readonly string[],
    job: Omit<LeanJob, 'command' | 'leanPath' | 'readable'>,
  ): Promise<LeanRun>;
}

/** What one Lean process keeps to itself. The library, which is most of its size, is shared. */
const BYTES_PER_JOB = 1.5 * 1024 ** 3;

/** Throws an `M2Error` with a remedy if Lean, the sandbox or a dependency is missing. */
export async function openLean(options: LeanOptions): Promise<Lean> {
  const { cacheDir, path, confine, signal, moduleSeconds = 3600 } = options;
  const folder = options.project === undefined ? undefined : resolve(options.project);
  const toolchain = findToolchain(options, folder);
  const sandbox = await openSandbox({ cacheDir, path, confine, signal });
  const run = runnerOf(sandbox, toolchain);
  const project = await readProject(folder, toolchain, translatorOf(run, toolchain, cacheDir, signal));
  const program = await prepareProgram(toolchain, options);
  const libraryId = hashOf(JSON.stringify([program, project.pins, sandbox.runtime]));
  const jobs =
    options.jobs || Math.max(1, Math.min(availableParallelism(), Math.floor(freemem() / BYTES_PER_JOB)));
  const tools = { run, program, lean: join(toolchain.root, 'bin/lean') };
  const compiler = compilerOf(tools, project, libraryId, { ...options, jobs, moduleSeconds });
  return {
    version: toolchain.version,
    sandbox: { runtime: sandbox.runtime, probed: sandbox.probed },
    pins: project.pins,
    libraryId,
    jobs,
    isInLibrary: project.isInLibrary,
    modules: project.modules,
    hashSources: project.hashSources,
    compileModule: compiler.compileModule,
    compileFile: compiler.compileFile,
    exportModules: (request) => exportModules(request, { tools, project, compiler, signal }),
    prepareSessions: async () => void (await prepareProgram(toolchain, options, 'session')),
    startSession: async (source, ownSignal) =>
      startSession(source, {
        run,
        program: await prepareProgram(toolchain, options, 'session'),
        project,
        compiler,
        signal: AbortSignal.any([signal, ownSignal].flatMap((each) => each ?? [])),
      }),
    runProgram: (args, job) =>
      run({ ...job, command: [program, ...args], readable: [program], leanPath: project.libraryFolders }),
  };
}
