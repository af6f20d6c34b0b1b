import { resolve } from 'node:path';
import { type Role, withPromptFrom } from '@m2/agent-core';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { parsePerson, ROLE_NAMES, readProjects } from '@m2/records';
import { listOf, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';
import { isMap, isNode, isScalar } from 'yaml';

/** Money is in millionths of a dollar, so that sums are exact. */
export interface Settings {
  readonly name: string | undefined;
  /** For a month. A role with no cap has no money, and a payer with none has no limit of its own. */
  readonly roleCaps: ReadonlyMap<string, number>;
  readonly payerCaps: ReadonlyMap<string, number>;
  readonly retryMs: number;
  readonly workers: number;
  /** The folder of each role's candidate. */
  readonly shadow: ReadonlyMap<string, string>;
  readonly frontier: { readonly isOn: boolean; readonly usd: number; readonly payer: string };
}

export const SETTINGS_PATH = 'orchestrator.yaml';
export const microOf = (usd = 0) => Math.max(0, Math.round(usd * 1e6));

const KEYS = ['version', 'name', 'roles', 'on_behalf_of', 'retry', 'workers', 'shadow', 'frontier'];
const SECONDS: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** Of a time such as `90s` or `168h`. */
export function millisecondsOf(text: string): number {
  const [, amount, unit = ''] = /^(\d{1,9}(?:\.\d+)?)([smhd]?)$/.exec(text) ?? [];
  if (amount) return Number(amount) * (SECONDS[unit] ?? 1) * 1000;
  throw new M2Error('invalid', `${quote(text)} is not a time such as 30s, 90m or 168h`);
}

/** Reads `orchestrator.yaml` and the projects' budgets. Throws an `M2Error` that names the line. */
export function readSettings(root: string): Settings {
  const source = readTextIfPresent(root, SETTINGS_PATH, 1 << 20);
  const text = source ?? '';
  const refusal = (offset: number, message: string, remedy = 'See docs/orchestrator.md.') =>
    new M2Error('invalid', `${SETTINGS_PATH}:${positionFinder(text)(offset).line}: ${message}`, { remedy });
  const offsetOf = (node: unknown) => (isNode(node) && node.range?.[0]) || 0;
  const { contents, errors } = parseYaml(text);
  if (errors[0]) throw refusal(errors[0].pos[0], `this is not valid YAML: ${errors[0].message}`);
  if (isMap(contents) && Number(contents.get('version')) > 1)
    throw refusal(0, 'a newer m2 wrote this file', 'Upgrade m2.');

  function parsed<Value>(node: unknown, parse: (text: string) => Value): Value {
    if (!isScalar(node)) throw refusal(offsetOf(node), 'a single value must stand here');
    try {
      return parse(String(node.value ?? '').trim());
    } catch (error) {
      throw error instanceof M2Error ? refusal(offsetOf(node), error.message, error.remedy) : error;
    }
  }
  function mapOf<Value>(node: unknown, keyOf: (text: string) => string, read: (node: unknown) => Value) {
    if (!node || (isScalar(node) && !node.value)) return new Map<string, Value>();
    if (!isMap(node)) throw refusal(offsetOf(node), 'a mapping must stand here');
    return new Map(node.items.map(({ key, value }) => [parsed(key, keyOf), read(value ?? key)]));
  }
  const partsOf = (node: unknown, keys: readonly string[]) => {
    const parts = mapOf(node, oneOf('key', keys), (value) => value);
    const get = <Value>(key: string, parse: (text: string) => Value) =>
      parts.has(key) ? parsed(parts.get(key), parse) : undefined;
    return { parts, get };
  };
  const [roleOf, capOf] = [oneOf('role', ROLE_NAMES), (node: unknown) => microOf(parsed(node, dollarsOf))];
  const { parts, get } = partsOf(contents, KEYS);
  const frontier = partsOf(parts.get('frontier'), ['budget', 'on_behalf_of']);
  const payerCaps = mapOf(parts.get('on_behalf_of'), payerOf, capOf);
  const { projects, problems } = readProjects(root);
  for (const { id, budget } of projects.values())
    payerCaps.set(
      `project:${id}`,
      Math.min(microOf(budget), payerCaps.get(`project:${id}`) ?? Number.POSITIVE_INFINITY),
    );
  // A budget that cannot be read is not one without a limit.
  for (const { path } of problems) payerCaps.set(path.replace(/^projects\/(.*)\.yaml$/, 'project:$1'), 0);
  return {
    name: get('name', String) || undefined,
    roleCaps: mapOf(parts.get('roles'), roleOf, capOf),
    payerCaps,
    retryMs: get('retry', millisecondsOf) ?? millisecondsOf('168h'),
    workers: get('workers', workersOf) ?? 1,
    shadow: mapOf(parts.get('shadow'), roleOf, (node) => resolve(root, parsed(node, String))),
    frontier: {
      isOn: source === undefined || parts.has('frontier'),
      usd: frontier.get('budget', dollarsOf) ?? 0,
      payer: frontier.get('on_behalf_of', payerOf) ?? 'schedule:frontier',
    },
  };
}

export function candidatesOf({ shadow }: Settings, roles: readonly Role[]): Role[] {
  return roles.flatMap((role) => {
    const folder = shadow.get(role.name);
    return folder ? withPromptFrom(role, folder) : [];
  });
}

function oneOf(what: string, names: readonly string[]) {
  return (name: string) => {
    if (names.includes(name)) return name;
    throw new M2Error('invalid', `there is no ${what} ${quote(name)}`, {
      remedy: didYouMean(name, names) ?? `There are ${listOf(names)}.`,
    });
  };
}

function payerOf(text: string): string {
  return /^(?:schedule|project):[\w.-]+$/.test(text) ? text : parsePerson(text);
}

function dollarsOf(text: string): number {
  if (/^\d{1,9}(?:\.\d+)?$/.test(text)) return Number(text);
  throw new M2Error('invalid', `${quote(text)} is not a number of US dollars, such as 20 or 0.5`);
}

function workersOf(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new M2Error('invalid', `"workers" must be from 1 to 999, not ${quote(text)}`);
}
