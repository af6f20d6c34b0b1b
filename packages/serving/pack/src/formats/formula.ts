import { formulaProblem, type Macros } from '@m2/notation';
import { commandsIn } from '../edition/notation.js';

/** An environment that is a display by itself, and cannot stand within one. */
export const WHOLE_DISPLAY = /^\\begin\{((?:align|alignat|gather|equation)\*?)\}([\s\S]*)\\end\{\1\}$/;

/**
 * Lets a formula through to TeX only if KaTeX sets it and knows each of its commands. KaTeX has none that reads a
 * file or changes how text is read, so a node cannot reach beyond its formula. It remembers what it let through.
 */
export class FormulaGate {
  readonly commands = new Set<string>();
  readonly #known = new Map<string, boolean>();
  readonly #macros: Macros;

  constructor(macros: Macros) {
    this.#macros = macros;
  }

  /** The formula without comments and empty lines, or undefined if it has to be shown as source. */
  admit(written: string, display: boolean): string | undefined {
    const tex = tidy(written);
    const commands = [...commandsIn(tex, this.#macros)];
    const sources = [tex, ...commands.map((command) => this.#macros[command] ?? '')];
    if (
      sources.some((source) => source.includes('^^')) ||
      !commands.every((command) => this.#isKnown(command))
    )
      return undefined;
    if (formulaProblem(tex, display, this.#macros)) return undefined;
    for (const command of commands) this.commands.add(command);
    return tex;
  }

  /** The macros of the tree that were used, as name and expansion. */
  usedMacros(): [string, string][] {
    return Object.entries(this.#macros).flatMap(([name, body]) =>
      this.commands.has(name) ? [[name, tidy(body)]] : [],
    );
  }

  #isKnown(command: string): boolean {
    const isKnown =
      this.#known.get(command) ??
      (!/@|^\\(?:expandafter|noexpand)$/.test(command) &&
        (/^\\(?:hline|hdashline|cr|[()])$/.test(command) ||
          !formulaProblem(command, true, this.#macros)?.message.includes('neither a KaTeX command')));
    this.#known.set(command, isKnown);
    return isKnown;
  }
}

function tidy(tex: string): string {
  return tex
    .replace(/\\[\s\S]|%.*/g, (match) => (match.startsWith('%') ? '' : match))
    .replace(/\s*\n\s*/g, '\n')
    .trim()
    .replace(/(?<!\\)(?:\\\\)*\\$/, '$& ');
}
