import type { Context } from './context.js';

export interface Argument {
  readonly description: string;
  /** Defaults to `one`. */
  readonly count?: 'one' | 'optional' | 'any';
}

export interface Flag {
  readonly description: string;
  /** A `list` may be repeated, or hold commas. An `integer` is 0 or more. */
  readonly type: 'boolean' | 'string' | 'integer' | 'list';
  /** What help shows for the value, such as `DIR`. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** For a `list` whose items are sentences. */
  readonly keepsCommas?: boolean;
}

/** What a command found. `--json` prints `json` unless that is undefined, and otherwise `text` is printed. */
export interface Outcome {
  readonly json: unknown;
  readonly text: string;
  /** 0, the default: it holds. 1: findings, or a refusal. 2: no verdict. */
  readonly exitCode?: number;
}

type ArgumentValue<A> = A extends { count: 'any' }
  ? string[]
  : A extends { count: 'optional' }
    ? string | undefined
    : string;

type FlagValue<F> = F extends { type: 'boolean' }
  ? boolean
  : F extends { type: 'integer' }
    ? number | undefined
    : F extends { type: 'list' }
      ? string[]
      : (F extends { choices: readonly (infer Choice)[] } ? Choice : string) | undefined;

/** The values of some flags, as `run` gets them. */
export type FlagValues<Flags> = { readonly [Name in keyof Flags]: FlagValue<Flags[Name]> };

export interface Command<
  Known = Context,
  Args = Readonly<Record<string, Argument>>,
  Flags = Readonly<Record<string, Flag>>,
  Input = Readonly<Record<string, unknown>>,
> {
  /** The words after the program's name, such as `site build`. */
  readonly name: string;
  /** One line, for the list of commands. */
  readonly summary: string;
  readonly details?: string;
  readonly args?: Args;
  readonly flags?: Flags;
  /** The exit code of any error, for a command whose 2 means something else. */
  readonly errorExitCode?: number;
  /** Pairs of a command line and what it does. */
  readonly examples: readonly [Example, ...Example[]];
  /**
   * Imports its libraries with `await import()`, so that other commands do not pay for them.
   * Returns nothing only if it has printed its outcome already, through the context.
   */
  run(input: Input, context: Known): Promise<Outcome | undefined>;
}

type Example = readonly [commandLine: string, effect: string];

/** Declares a command, and types the input of `run` from its arguments and flags. */
export type DefineCommand<Known = Context> = <
  const Args extends Record<string, Argument> = Record<never, never>,
  const Flags extends Record<string, Flag> = Record<never, never>,
>(
  command: Command<
    Known,
    Args,
    Flags,
    { readonly [Name in keyof Args]: ArgumentValue<Args[Name]> } & FlagValues<Flags>
  >,
) => Command<Known>;

/** Makes the `defineCommand` of a program whose commands get this context. */
export function commandDefiner<Known = Context>(): DefineCommand<Known> {
  return (command) => command as Command<Known>;
}

/** Commands under one heading of `--help`. */
export interface CommandGroup<Known = Context> {
  readonly title: string;
  readonly commands: readonly Command<Known>[];
}

/** What help and parsing know of a program. */
export interface Usage {
  readonly name: string;
  /** The sentence above the list of commands. */
  readonly about: string;
  /** A command line for a newcomer to try. */
  readonly firstStep: string;
  /** Flags that all its commands take, beside `--json`, `--debug` and `--help`. */
  readonly flags?: Readonly<Record<string, Flag>>;
  readonly groups: readonly CommandGroup<never>[];
  /** By first word, a summary that stands for all its commands in the list. */
  readonly families?: Readonly<Record<string, string>>;
}

export interface Program<Known = Context> extends Usage {
  readonly version: string;
  readonly groups: readonly CommandGroup<Known>[];
  /** Adds what this program's commands know. `input` has the values of its `flags`. */
  contextOf(context: Context, input: Readonly<Record<string, unknown>>): Known;
}

export function commandsOf({ groups }: Usage): Command<never>[] {
  return groups.flatMap((group) => group.commands);
}

export function commonFlags({ flags }: Usage): Readonly<Record<string, Flag>> {
  return {
    json: { type: 'boolean', description: 'Print the result as JSON' },
    ...flags,
    debug: { type: 'boolean', description: 'Show the stack trace of an error' },
    help: { type: 'boolean', description: 'Show this help' },
  };
}

/** The name in `--name`, `-name` or `--name=value`. */
export function flagName(word: string): string | undefined {
  return /^--?([A-Za-z][\w-]*)(?:=|$)/.exec(word)?.[1];
}
