import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { describeEnding, openSandbox, type Sandbox } from '@m2/sandbox';
import { tryParseJson } from '@m2/text';
import type { Context } from './program.js';

interface Script {
  /** An ES module's code. It has `input`, `send(value)`, and `load(source)` for another module's exports. */
  readonly code: string;
  readonly input: unknown;
  readonly seed: string;
  readonly seconds: number;
  /** Gets each value as it is sent. Untrusted code runs there, so it can be any JSON. */
  onValue(value: unknown): void;
}

const MARK = '\u001e';
const PRELUDE = `
const chunks = [];
for await (const chunk of process.stdin) chunks.push(chunk);
const { input, seed } = JSON.parse(Buffer.concat(chunks));
const write = process.stdout.write.bind(process.stdout);
const send = (value) => write('\\n\\u001e' + JSON.stringify(value) + '\\n');
const load = (source) => import('data:text/javascript;base64,' + Buffer.from(source).toString('base64'));
const { createHash } = await import('node:crypto');
let state = createHash('sha256').update(seed).digest().readInt32LE(0);
Math.random = () => {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};
console.log = console.info = console.debug = console.error;
`;
/** A timer that the code left behind must not keep it running. */
const EPILOGUE = `\nwrite('', () => process.exit());`;

let ownSandbox: Promise<Sandbox> | undefined;

function sandboxIn({ sandbox }: Context): Promise<Sandbox> | Sandbox {
  if (sandbox) return sandbox;
  ownSandbox ??= openSandbox().catch((error) => {
    ownSandbox = undefined;
    throw error;
  });
  return ownSandbox;
}

/** Runs a script in a Node that has no files and no network. Resolves to a clause that says how it ended. */
export async function runInSandbox(script: Script, context: Context): Promise<string> {
  const { code, input, seed, seconds, onValue } = script;
  const limits = { wallSeconds: seconds, memoryBytes: 2 * 1024 ** 3, outputBytes: 256 * 1024 ** 2 };
  const decoder = new StringDecoder();
  let pending = '';
  const run = await (await sandboxIn(context)).run({
    command: [process.execPath, '--input-type=module', '-e', PRELUDE + code + EPILOGUE],
    readable: [process.execPath, join(process.execPath, '../../lib')].filter(
      (path) => !/^\/(usr\/|lib$)/.test(path) && existsSync(path),
    ),
    stdin: JSON.stringify({ input, seed }),
    onStdout(chunk) {
      const [first = '', ...others] = decoder.write(Buffer.from(chunk)).split('\n');
      const lines = [pending + first, ...others];
      pending = lines.pop() ?? '';
      for (const line of lines) if (line.startsWith(MARK)) onValue(tryParseJson(line.slice(1)));
    },
    limits,
    signal: context.signal,
  });
  return describeEnding(run, limits);
}
