import { M2Error, systemCode } from '@m2/diagnostics';
import {
  type Command,
  commandsOf,
  commonFlags,
  flagName,
  type Outcome,
  type Program,
  type Usage,
} from './command.js';
import { withCompletion } from './completion.js';
import { type Context, createContext } from './context.js';
import { commandHelp, describe, overview } from './help.js';
import { selectCommand } from './select.js';
import { findingLines, styleFor } from './text.js';

const EXIT_CODES = { not_found: 1, refused: 1, invalid: 2, unavailable: 2 } as const;
const EXIT_INTERRUPTED = 130;

/** Runs one command line, prints what came of it, and returns the exit code. */
export async function runProgram<Known>(own: Program<Known>, argv: readonly string[]): Promise<number> {
  const program = withCompletion(own);
  // `m2 ... | head` closes the pipe early. That is no error, but nor may it turn a refusal into exit 0.
  process.stdout.on('error', (error) =>
    setImmediate(() => process.exit(systemCode(error) === 'EPIPE' ? (process.exitCode ?? 2) : 2)),
  );

  const words = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
  const beforeDashes = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined);
  const flags = new Set(beforeDashes.filter((word) => !word.endsWith('=false')).map(flagName));
  const json = flags.has('json');
  const context = createContext({ json });
  let errorExitCode: number | undefined;
  const finish = (outcome: Outcome | undefined) => {
    if (outcome) context.print(outcome);
    return outcome?.exitCode ?? 0;
  };

  try {
    const selection = selectCommand(program, words);
    const wantsHelp = flags.has('help') || flags.has('h');
    if ('family' in selection) {
      const { family } = selection;
      if (flags.has('version')) return finish({ json: { version: program.version }, text: program.version });
      const members = commandsOf(program).filter((command) => command.name.startsWith(family));
      return finish({
        json: { commands: members.map(describe), flags: commonFlags(program) },
        text: overview(program, family, context.style),
        exitCode: wantsHelp || words.length === 0 ? 0 : EXIT_CODES.invalid,
      });
    }
    const { command, rest } = selection;
    errorExitCode = command.errorExitCode;
    if (wantsHelp)
      return finish({ json: describe(command), text: commandHelp(program, command, context.style) });

    const { parseInput } = await import('./parse.js');
    const input = parseInput(program, command, rest);
    return finish(await (command as Command<Known>).run(input, program.contextOf(context, input)));
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return EXIT_INTERRUPTED;
    const exitCode = report(program.name, error, context, flags.has('debug'));
    return errorExitCode ?? exitCode;
  }
}

/** The command that a line names, with its input, or the error that running it would give. */
export async function parseCommandLine(
  program: Usage,
  words: readonly string[],
): Promise<{ name: string; input: Record<string, unknown> }> {
  const selection = selectCommand(program, words);
  if ('family' in selection)
    throw new M2Error('invalid', `"${[program.name, ...words].join(' ')}" is no command`);
  const { parseInput } = await import('./parse.js');
  return { name: selection.command.name, input: parseInput(program, selection.command, selection.rest) };
}

function report(name: string, thrown: unknown, context: Context, debug: boolean): number {
  const { code, message, remedy, findings } = explain(name, thrown);
  const style = styleFor(process.stderr);
  for (const line of findingLines(findings, style)) context.log(line);
  context.log(`${style.red(`${name}:`)} ${message}`);
  if (remedy) context.log(`    ${remedy}`);
  if (debug) console.error(thrown);
  context.print({ json: { error: { code, message, remedy, findings } }, text: '' });
  return EXIT_CODES[code];
}

function explain(name: string, error: unknown): M2Error {
  if (error instanceof M2Error) return error;
  const message = error instanceof Error ? error.message : String(error);
  if (systemCode(error)) return new M2Error('unavailable', message);
  const remedy = `This is a fault in ${name}. Please report it, with the output of the same command under --debug.`;
  return new M2Error('unavailable', `unexpected error: ${message}`, { remedy });
}
