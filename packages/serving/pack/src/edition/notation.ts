import { didYouMean, type Finding } from '@m2/diagnostics';
import { readTextFile } from '@m2/files';
import {
  type Macros,
  type NotationEntry,
  type NotationRegister,
  readMacros,
  readNotation,
  texTokens,
} from '@m2/notation';
import { listOf, normalizeText, quote } from '@m2/text';
import { parse } from 'yaml';
import { unusable, type Volume } from '../volume/read.js';

const MAX_BYTES = 16 << 20;

export interface Notation {
  readonly register: NotationRegister;
  /** With the chosen variants. */
  readonly macros: Macros;
  /** From a macro to the name of its variant. */
  readonly variants: Readonly<Record<string, string>>;
}

/** Throws an `M2Error` if the volume chooses a variant or an option that the register does not have. */
export function chooseNotation(root: string, volume: Volume): Notation {
  const register = readNotation(root);
  const macros: Record<string, string> = {
    ...Object.fromEntries(register.entries.map(({ macro, latex }) => [macro, latex])),
    ...readMacros(root).macros,
  };
  const variants: Record<string, string> = {};
  const problems: Omit<Finding, 'rule'>[] = [];
  const lacking = (what: string, name: string, known: readonly string[]) => ({
    message: `the notation register has no ${what} ${quote(name)}`,
    remedy:
      didYouMean(name, known) ??
      (known.length > 0 ? `Use ${listOf(known.slice(0, 10), 'or')}.` : 'Add it in notation/.'),
  });

  for (const [key, name] of Object.entries(volume.notation ?? {})) {
    const macro = key.replace(/^\\?/, '\\');
    const entry = register.entries.find((each) => each.macro === macro);
    const known = entry ? variantsOf(root, entry) : new Map<string, string>();
    const latex = known.get(name);
    const fault = entry
      ? lacking(`variant of ${macro} named`, name, [...known.keys()])
      : lacking(
          'macro',
          macro,
          register.entries.map((each) => each.macro),
        );
    if (latex === undefined) problems.push({ ...volume.at('notation', key), ...fault });
    else [macros[macro], variants[macro]] = [latex, name];
  }
  for (const [index, { convention, option }] of volume.conventions?.entries() ?? []) {
    const options = register.conventions.find(({ id }) => id === convention)?.options;
    if (options ? options.includes(option) : register.conventions.length === 0) continue;
    const fault = options
      ? lacking('option', option, options)
      : lacking(
          'convention',
          convention,
          register.conventions.map(({ id }) => id),
        );
    problems.push({ ...volume.at('conventions', index), ...fault });
  }
  if (problems.length > 0) throw unusable(volume.at().path, problems);
  return { register, macros, variants };
}

function variantsOf(root: string, { macro, place }: NotationEntry): Map<string, string> {
  const read = readTextFile(root, place.path, MAX_BYTES);
  const entries: ({ macro?: string; variants?: unknown } | null)[] = read.ok
    ? parse(normalizeText(read.text), { schema: 'failsafe', logLevel: 'error' })
    : [];
  const variants = entries.find((entry) => entry?.macro === macro)?.variants;
  return new Map(
    (Array.isArray(variants) ? variants : []).flatMap((each) =>
      typeof each?.latex === 'string' ? [[each.name, each.latex]] : [],
    ),
  );
}

/** The commands in a formula, and in the macros that it uses. */
export function commandsIn(tex: string, macros: Macros): Set<string> {
  const own = (source: string) => texTokens(source).flatMap(({ text }) => (/^\\./.test(text) ? text : []));
  const commands = new Set(own(tex));
  for (const command of commands) for (const inner of own(macros[command] ?? '')) commands.add(inner);
  return commands;
}

export function argumentCount(expansion: string): number {
  return Math.max(0, ...texTokens(expansion).map(({ text }) => Number(/^#(\d)$/.exec(text)?.[1] ?? 0)));
}
