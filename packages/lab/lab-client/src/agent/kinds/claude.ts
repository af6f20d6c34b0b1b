import { join } from 'node:path';
import { tryParseJson } from '@m2/text';
import type { Owner } from '../options.js';
import { type AgentKind, ask, jsonIn, TOOL_SECONDS } from './kind.js';

interface Login {
  readonly claudeAiOauth?: { readonly accessToken?: string; readonly expiresAt?: number };
}

const TOOLS = 'Bash,Read,Write,Edit,Glob,Grep,WebFetch,WebSearch,mcp__lemma';

export const claude: AgentKind = {
  signIn:
    'Start claude once to renew it. For long runs, put the token from "claude setup-token" in CLAUDE_CODE_OAUTH_TOKEN, and add --env CLAUDE_CODE_OAUTH_TOKEN.',
  async prepare({ program, words, owner }) {
    const { accessToken, expiresAt } = (await loginOf(owner))?.claudeAiOauth ?? {};
    const token = (expiresAt ?? Infinity) > Date.now() ? accessToken : undefined;
    return {
      tokens: token ? [token] : [],
      launch: (bridge) => ({
        command: [
          ...([program, '--print', '--no-session-persistence', '--permission-mode', 'dontAsk'] as const),
          ...[
            '--allowedTools',
            TOOLS,
            '--mcp-config',
            JSON.stringify({ mcpServers: { lemma: { command: bridge } } }),
          ],
          ...['--strict-mcp-config', '--output-format', 'stream-json', '--verbose', ...words],
        ],
        env: {
          ...(token && { CLAUDE_CODE_OAUTH_TOKEN: token }),
          MCP_TOOL_TIMEOUT: String(TOOL_SECONDS * 1000),
          // The account's connectors lead to its owner's mail and files.
          ENABLE_CLAUDEAI_MCP_SERVERS: 'false',
          DISABLE_AUTOUPDATER: '1',
        },
      }),
    };
  },
};

async function loginOf(owner: Owner): Promise<Login | undefined> {
  const saved = jsonIn<Login>(
    join(owner.env.CLAUDE_CONFIG_DIR || join(owner.home, '.claude'), '.credentials.json'),
  );
  if (process.platform !== 'darwin') return saved;
  const inKeychain = await ask(owner, '/usr/bin/security', [
    'find-generic-password',
    '-s',
    'Claude Code-credentials',
    '-w',
  ]);
  return (tryParseJson(inKeychain) as Login | undefined) ?? saved;
}
