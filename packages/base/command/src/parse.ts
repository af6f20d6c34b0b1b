import { didYouMean, M2Error } from '@m2/diagnostics';
import { listOf, quote } from '@m2/text';
import { Cli, Option, Command as Parser } from 'clipanion';
import { type Argument, type Command, commonFlags, type Flag, flagName, type Usage } from './command.js';

/** Reads a command's arguments and flags. Throws an `invalid` error that says what was expected. */
export function parseInput(
  program: Usage,
  command: Command<never>,
  words: readonly string[],
): Record<string, unknown> {
  const flags = { ...command.flags, ...commonFlags(program) };
  const title = `${program.name} ${command.name}`;
  const argv = spellFlags(title, flags, words);
  const parsed = parseWithClipanion(flags, argv);
  const values = Object.entries(flags).map(([name, flag]) => [
    name,
    flagValue(name, flag, parsed[`--${name}`]),
  ]);
  return { ...Object.fromEntries(values), ...argumentValues(title, command, parsed.positionals as string[]) };
}

/** Rewrites each flag as `--name` or `--name=value`, since users may write one dash or two. */
function spellFlags(title: string, flags: Record<string, Flag>, words: readonly string[]): string[] {
  let spelled: string[] = [];
  const positionals: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const name = flagName(word);
    if (word === '--') positionals.push(...rest.splice(0));
    else if (name === undefined) positionals.push(word);
    else {
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      if (!flag) {
        const known = Object.keys(flags).map((each) => `--${each}`);
        throw usageError(title, `${title} has no flag --${name}`, didYouMean(`--${name}`, known));
      }
      const attached = word.includes('=') ? word.slice(word.indexOf('=') + 1) : undefined;
      if (flag.type === 'boolean') {
        if (attached !== undefined && attached !== 'true' && attached !== 'false')
          throw usageError(title, `--${name} takes no value but true or false`);
        spelled = spelled.filter((each) => each !== `--${name}`);
        if (attached !== 'false') spelled.push(`--${name}`);
        continue;
      }
      const value = attached ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
      if (!value) throw usageError(title, `--${name} needs a value`);
      spelled.push(`--${name}=${value}`);
    }
  }
  return [...spelled, '--', ...positionals];
}

function parseWithClipanion(flags: Record<string, Flag>, argv: string[]): Record<string, unknown> {
  class Input extends Parser {
    positionals = Option.Rest();
    constructor() {
      super();
      for (const [name, { type }] of Object.entries(flags)) {
        const flag = `--${name}`;
        const option =
          type === 'boolean'
            ? Option.Boolean(flag)
            : type === 'list'
              ? Option.Array(flag)
              : Option.String(flag);
        Object.assign(this, { [flag]: option });
      }
    }
    async execute() {}
  }
  return { ...Cli.from([Input]).process(argv) };
}

function flagValue(name: string, flag: Flag, written: unknown): unknown {
  if (flag.type === 'boolean') return written === true;
  const texts = written === undefined ? [] : [written].flat().map(String);
  const isSplit = flag.type === 'list' && !flag.keepsCommas;
  const items = isSplit ? texts.flatMap((text) => text.split(',')).filter(Boolean) : texts;
  for (const item of items) {
    if (flag.choices && !flag.choices.includes(item)) {
      const message = `--${name} takes ${listOf(flag.choices, 'or')}, not ${quote(item)}`;
      throw new M2Error('invalid', message, { remedy: didYouMean(item, flag.choices) });
    }
    if (flag.type === 'integer' && !/^\d{1,15}$/.test(item)) {
      throw new M2Error('invalid', `--${name} takes a whole number, not ${quote(item)}`);
    }
  }
  if (flag.type === 'list') return items;
  return flag.type === 'integer' && items[0] !== undefined ? Number(items[0]) : items[0];
}

function argumentValues(
  title: string,
  command: Command<never>,
  positionals: readonly string[],
): Record<string, unknown> {
  const rest = [...positionals];
  const take = (name: string, { count = 'one', description }: Argument) => {
    if (count === 'any') return rest.splice(0);
    if (count === 'one' && rest.length === 0) {
      throw usageError(title, `${title} needs ${name.toUpperCase()}`, `${description}.`);
    }
    return rest.shift();
  };
  const values = Object.entries(command.args ?? {}).map(([name, argument]) => [name, take(name, argument)]);
  if (rest[0] !== undefined) throw usageError(title, `${title} did not expect ${quote(rest[0])}`);
  return Object.fromEntries(values);
}

function usageError(title: string, message: string, hint?: string): M2Error {
  const remedy = [hint, `See: ${title} --help`].filter(Boolean).join(' ');
  return new M2Error('invalid', message, { remedy });
}
