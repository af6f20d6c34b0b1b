import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { secretsIn } from '@m2/ledger';
import { worstUsage } from '../cost.js';
import { type Prompt, Unserved, type Wire } from './wire.js';

/** What makes each known client answer once, from standard input, with no tools. Any other program gets no arguments. */
const ARGUMENTS = new Map([
  ['claude', ['--print', '--tools', '', '--strict-mcp-config', '--no-session-persistence']],
  [
    'codex',
    ['exec', '--skip-git-repo-check', '--sandbox', 'read-only', '--config', 'features.shell_tool=false', '-'],
  ],
]);
/** It stands for the subscription, as the client's own files do. */
const SIGN_IN = 'CLAUDE_CODE_OAUTH_TOKEN';
const BYTES_PER_TOKEN = 3;
const MAX_BYTES = 16 << 20;

/**
 * An agent's command line, in an empty folder and without the environment's keys. It takes no cap and reports no
 * usage, so tokens are estimated from bytes, and a reply is cut at the cap after it was made.
 */
export const command: Wire = async ({ route, prompt, maxOutputTokens, signal }) => {
  const { execa } = await import('execa');
  const program = route.model ?? '';
  const env = Object.entries(route.env ?? {}).filter(
    ([name, value]) => name === SIGN_IN || secretsIn({ [name]: value }).length === 0,
  );
  const cwd = mkdtempSync(join(tmpdir(), 'm2-model-'));
  try {
    const options = {
      cwd,
      env: Object.fromEntries(env),
      extendEnv: false,
      input: textOf(prompt),
      maxBuffer: MAX_BYTES,
    };
    const result = await execa(program, ARGUMENTS.get(basename(program)) ?? [], {
      ...options,
      cancelSignal: signal,
      reject: false,
    });
    signal.throwIfAborted();
    // That is how a client says that its subscription is used up, or that nobody is signed in.
    if (result.failed)
      throw new Unserved(`${program} failed: ${result.stderr || result.stdout || result.shortMessage}`);
    const reply = Buffer.from(result.stdout).subarray(0, BYTES_PER_TOKEN * maxOutputTokens);
    const [inputTokens = 0, outputTokens = 0] = [worstUsage(prompt, 0).inputTokens, reply.length].map(
      (bytes) => Math.ceil(bytes / BYTES_PER_TOKEN),
    );
    const stop = reply.length < Buffer.byteLength(result.stdout) ? 'length' : 'stop';
    return {
      text: reply.toString(),
      stop,
      usage: { inputTokens, outputTokens },
      id: undefined,
      model: undefined,
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
};

function textOf({ system, messages }: Prompt): string {
  const turns = messages.map(({ role, content }) => `# ${role === 'user' ? 'User' : 'You'}\n\n${content}`);
  return [system, ...turns, '# You\n\nWrite your next reply only.\n'].join('\n\n');
}
