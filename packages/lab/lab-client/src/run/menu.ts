import { didYouMean, M2Error } from '@m2/diagnostics';
import type { Connection, ProgramInfo } from '@m2/lab-protocol';
import { listOf, quote } from '@m2/text';
import type { Programs } from '../home/programs.js';
import type { InstalledLean } from '../lean.js';

const FRESH_MS = 60_000;
/** The most that a request for a task may name. */
const MOST_PROGRAMS = 200;

export interface MenuOptions {
  readonly connection: Connection;
  readonly programs: Programs;
  readonly lean: InstalledLean | undefined;
  readonly wanted: readonly string[];
}

/** Which of a lab's programs this computer asks for. */
export class Menu {
  readonly #options: MenuOptions;
  readonly #dropped = new Set<string>();
  #listed: { at: number; all: number; possible: string[]; isClosed: boolean } | undefined;

  constructor(options: MenuOptions) {
    this.#options = options;
  }

  /** For the rest of this run. */
  drop(program: string): void {
    this.#dropped.add(program);
  }

  /** Whether each program that it could ask for had closed, at the last look. */
  get isClosed(): boolean {
    return this.#listed?.isClosed ?? false;
  }

  /** Undefined for all of them. Throws if there is none. */
  async names(signal: AbortSignal): Promise<string[] | undefined> {
    if (!this.#listed || Date.now() - this.#listed.at > FRESH_MS) this.#listed = await this.#list(signal);
    const names = this.#listed.possible.filter((name) => !this.#dropped.has(name));
    if (names.length === this.#listed.all) return undefined;
    if (names.length > 0) return names.slice(0, MOST_PROGRAMS);
    throw new M2Error('unavailable', 'this computer can work on none of the programs', {
      remedy: this.#dropped.size > 0 ? 'For the reasons, run: lemma log' : 'Run: lemma lean install',
    });
  }

  async #list(signal: AbortSignal) {
    const { connection, wanted } = this.#options;
    const all = await connection.call('programs', {}, signal);
    for (const name of wanted) programNamed(name, all);
    const possible: string[] = [];
    for (const info of all.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
      if (await this.#hasLibrariesFor(info, signal)) possible.push(info.name);
    }
    const isClosed =
      possible.length > 0 && all.every(({ name, state }) => state === 'closed' || !possible.includes(name));
    return { at: Date.now(), all: all.length, possible, isClosed };
  }

  async #hasLibrariesFor({ name, specHash, needsLean }: ProgramInfo, signal: AbortSignal): Promise<boolean> {
    const { lean, programs } = this.#options;
    if (!needsLean || !lean) return !needsLean;
    const { spec } = await programs.program(name, specHash, signal);
    return spec.kind !== 'lean' || spec.needs.every(lean.has);
  }
}

export function programNamed(wanted: string, all: readonly ProgramInfo[]): ProgramInfo {
  const found = all.find(({ name }) => name === wanted);
  if (found) return found;
  const names = all.map(({ name }) => name);
  throw new M2Error('not_found', `the lab has no program ${quote(wanted)}`, {
    remedy: didYouMean(wanted, names) ?? `It has ${listOf(names) || 'none'}.`,
  });
}
