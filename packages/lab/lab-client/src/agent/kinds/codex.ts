import { join } from 'node:path';
import { tryParseJson } from '@m2/text';
import { type AgentKind, jsonIn, TOOL_SECONDS } from './kind.js';

interface Login {
  readonly tokens?: {
    readonly id_token?: string;
    readonly access_token?: string;
    readonly account_id?: string;
  };
}

export const codex: AgentKind = {
  signIn: 'Run "codex login", with its credentials kept in a file.',
  async prepare({ program, words, owner }) {
    const saved = jsonIn<Login>(join(owner.env.CODEX_HOME || join(owner.home, '.codex'), 'auth.json'));
    const { id_token, access_token, account_id } = saved?.tokens ?? {};
    const isGood = id_token && access_token && !hasExpired(access_token);
    const tokens = { id_token, access_token, account_id, refresh_token: '' };
    // With an older date it would try to refresh.
    const login = JSON.stringify({ tokens, last_refresh: new Date().toISOString() });
    return {
      tokens: isGood ? [id_token, access_token] : [],
      launch: (bridge) => ({
        // Its own sandbox cannot start inside ours.
        command: [
          program,
          'exec',
          '--skip-git-repo-check',
          '--dangerously-bypass-approvals-and-sandbox',
          ...words,
          '-',
        ],
        home: { '.codex/config.toml': settingsFor(bridge), ...(isGood && { '.codex/auth.json': login }) },
      }),
    };
  },
};

/** The account's apps lead to its owner's mail and files. */
function settingsFor(bridge: string): string {
  return `[features]
apps = false

[mcp_servers.lemma]
command = ${JSON.stringify(bridge)}
required = true
startup_timeout_sec = 60
tool_timeout_sec = ${TOOL_SECONDS}
`;
}

function hasExpired(token: string): boolean {
  const claims = tryParseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
  return Number((claims as { exp?: number } | undefined)?.exp) * 1000 < Date.now();
}
