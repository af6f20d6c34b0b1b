import { overview, type Program, runProgram, styleFor, withCompletion } from '@m2/command';
import manifest from '../package.json' with { type: 'json' };
import { COMMANDS, FAMILIES } from './commands/table.js';
import { type Context, contextOf } from './framework/context.js';

export const M2: Program<Context> = {
  name: 'm2',
  version: manifest.version,
  about: 'm2 keeps mathematics as a graph of Markdown nodes, and computes how far each can be trusted.',
  firstStep: 'm2 init --example numbers',
  flags: {
    root: {
      type: 'string',
      value: 'DIR',
      description: 'The tree (default: found from the current folder upwards)',
    },
  },
  groups: COMMANDS,
  families: FAMILIES,
  contextOf,
};

export function run(argv: readonly string[]): Promise<number> {
  return runProgram(M2, argv);
}

/** For the build, which writes both forms into `main.js`. */
export function overviews() {
  const styled = (wanted: boolean) => overview(withCompletion(M2), '', styleFor(process.stdout, wanted));
  return { plain: styled(false), coloured: styled(true) };
}
