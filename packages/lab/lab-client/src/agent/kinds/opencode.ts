import { join } from 'node:path';
import { tryParseJson } from '@m2/text';
import { type AgentKind, ask, jsonIn, type Launch, type Setting, type Start, TOOL_SECONDS } from './kind.js';

interface Login {
  readonly type?: string;
  readonly access: string;
  readonly refresh: string;
  readonly expires: number;
}

const IMPORT_AND_RUN = '"$0" auth import --standalone "$HOME/logins.json" && exec "$0" run --standalone "$@"';

/** It has free models, and so needs no login. */
export const opencode: AgentKind = {
  async prepare(setting) {
    const major = /(\d+)\.\d+\.\d+/.exec(await ask(setting.owner, setting.program, ['--version']))?.[1];
    return Number(major) >= 2 ? fromDatabase(setting) : fromFile(setting);
  },
};

/** Version 1 keeps its logins in a file. */
function fromFile({ program, words, owner }: Setting): Start {
  const path = join(owner.env.XDG_DATA_HOME || join(owner.home, '.local/share'), 'opencode/auth.json');
  const logins = Object.entries(jsonIn<Record<string, Login>>(path) ?? {})
    .filter(([, login]) => isLendable(login))
    .map(([provider, login]) => [provider, lent(login)] as const);
  const files = { '.local/share/opencode/auth.json': JSON.stringify(Object.fromEntries(logins)) };
  return startOf(
    [program, 'run', ...words],
    files,
    logins.map(([, login]) => login),
  );
}

/** Version 2 keeps them in a database, beside all its sessions. */
async function fromDatabase({ program, words, owner }: Setting): Promise<Start> {
  const exported = tryParseJson(await ask(owner, program, ['auth', 'export', '--standalone']));
  const entries = ((Array.isArray(exported) ? exported : []) as { value: Login }[])
    .filter(({ value }) => isLendable(value))
    .map((entry) => ({ ...entry, value: lent(entry.value) }));
  const files = { 'logins.json': JSON.stringify(entries) };
  return startOf(
    ['/bin/sh', '-c', IMPORT_AND_RUN, program, ...words],
    files,
    entries.map(({ value }) => value),
  );
}

function isLendable(login: Login | undefined): boolean {
  return login?.type === 'oauth' && (!login.expires || login.expires > Date.now());
}

/** A login that never expires has one token, which some providers keep as `refresh`. */
function lent(login: Login): Login {
  return login.expires ? { ...login, refresh: '' } : login;
}

/** Version 2 reads the settings of version 1. */
function startOf(command: Launch['command'], files: Record<string, string>, logins: readonly Login[]): Start {
  return {
    tokens: logins.flatMap(({ access, refresh }) => [access, refresh]).filter(Boolean),
    launch(bridge) {
      const lemma = { type: 'local', command: [bridge], timeout: TOOL_SECONDS * 1000 };
      const settings = { mcp: { lemma }, permission: { '*': 'allow' }, share: 'disabled', autoupdate: false };
      return { command, home: { ...files, '.config/opencode/opencode.json': JSON.stringify(settings) } };
    },
  };
}
