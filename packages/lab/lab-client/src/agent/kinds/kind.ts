import { existsSync, readFileSync } from 'node:fs';
import { tryParseJson } from '@m2/text';
import type { Owner } from '../options.js';

export interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly env?: Readonly<Record<string, string>>;
  /** The files of its home folder. */
  readonly home?: Readonly<Record<string, string>>;
}

/** One task's start of an agent. */
export interface Start {
  /** The tokens that it is lent. None if its owner is not signed in, or the login has expired. */
  readonly tokens: readonly string[];
  /** `bridge` is the program of the MCP server. */
  launch(bridge: string): Launch;
}

export interface Setting {
  /** The agent's own file. */
  readonly program: string;
  readonly words: readonly string[];
  readonly owner: Owner;
}

/**
 * An agent is lent the access token of a login, and never its refresh token or a stored API key. A refresh in the
 * sandbox would sign the owner out, and a refresh token that leaked would be good for months.
 */
export interface AgentKind {
  /** How to get a login. Absent if it can work without one. */
  readonly signIn?: string;
  prepare(setting: Setting): Promise<Start>;
}

/** A tool may run Lean for minutes. */
export const TOOL_SECONDS = 1800;

export function jsonIn<Value>(path: string): Value | undefined {
  return existsSync(path) ? ((tryParseJson(readFileSync(path, 'utf8')) ?? undefined) as Value) : undefined;
}

/** What one of the owner's own programs prints, outside the sandbox. Nothing if it fails. */
export async function ask({ env }: Owner, program: string, args: readonly string[]): Promise<string> {
  const { execa } = await import('execa');
  const options = { env, extendEnv: false, reject: false, stdin: 'ignore', timeout: 120_000 } as const;
  const { failed, stdout } = await execa(program, args, options);
  return failed ? '' : stdout;
}
