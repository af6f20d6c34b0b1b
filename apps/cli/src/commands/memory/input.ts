import { buffer } from 'node:stream/consumers';
import { M2Error } from '@m2/diagnostics';
import { decodeUtf8, normalizeText } from '@m2/text';

export const GOAL_ARGUMENT = {
  goal: { count: 'optional', description: 'The goal as Lean prints it (default: stdin)' },
} as const;

export const WORLD_FLAG = {
  world: {
    type: 'string',
    value: 'NAME',
    description: 'Such as lean-4.33.0 (default: that of the Lean here)',
  },
} as const;

export const AGENT_FLAGS = {
  agent: { type: 'string', value: 'NAME', description: 'Who did the work (default: person)' },
  model: { type: 'string', value: 'NAME', description: "The agent's model" },
  generation: {
    type: 'integer',
    value: 'N',
    description: 'Grows with each clearly stronger model (default: 0)',
  },
} as const;

export async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) throw new M2Error('invalid', 'give the goal as an argument, or on stdin');
  const decoded = decodeUtf8(await buffer(process.stdin));
  if (decoded.ok) return normalizeText(decoded.text);
  throw new M2Error('invalid', `line ${decoded.position.line} of stdin: ${decoded.problem}`);
}
