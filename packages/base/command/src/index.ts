export {
  type Argument,
  type Command,
  type CommandGroup,
  commandDefiner,
  type Flag,
  type FlagValues,
  type Outcome,
  type Program,
} from './command.js';
export { withCompletion } from './completion.js';
export type { Context } from './context.js';
export { overview } from './help.js';
export { parseCommandLine, runProgram } from './run.js';
export { columns, findingLines, type Style, styleFor, wantsColour } from './text.js';
