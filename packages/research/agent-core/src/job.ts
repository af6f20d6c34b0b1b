import { basename, dirname } from 'node:path';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { readTextIfPresent } from '@m2/files';
import { hashOf } from '@m2/hash';
import { parsePerson, ROLE_NAMES } from '@m2/records';
import { listOf, positionFinder, quote } from '@m2/text';
import { parseYaml } from '@m2/yaml';

/** What someone wants of a role. The keys are those of a job's file. */
export interface Job {
  readonly job: string;
  readonly role: string;
  readonly target: string;
  /** In words. It may be empty. */
  readonly goal: string;
  readonly priority: number;
  readonly budget: {
    readonly usd: number;
    readonly wall_s: number;
    readonly lean_session_s: number;
    readonly compute_cpu_s: number;
  };
  /** A person, `schedule:NAME` or `project:ID`. */
  readonly on_behalf_of: string;
  readonly requested_by: string | undefined;
  readonly constraints: {
    /** If there are any, only these models may write. */
    readonly models: readonly string[];
    readonly native_decide: boolean;
    /** A binding may move to a declaration of another type. */
    readonly type_change: boolean;
    /** The novelty check may search outside services. */
    readonly web: boolean;
    /** A checkout with the analysis of arXiv papers. */
    readonly arxiv: string | undefined;
  };
}

/** Unchecked, as a file or a command line gives them. */
export type JobFields = { readonly [Key in keyof Job]?: unknown };

const KEYS = {
  '': [
    'version',
    'job',
    'role',
    'target',
    'goal',
    'priority',
    'budget',
    'on_behalf_of',
    'requested_by',
    'constraints',
  ],
  'budget.': ['usd', 'wall', 'wall_s', 'lean_session_s', 'compute_cpu_s'],
  'constraints.': ['models', 'native_decide', 'no_native_decide', 'type_change', 'web', 'arxiv'],
};
const UNITS: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };
const [WALL_S, LEAN_S, CPU_S] = [7200, 3600, 7200];

/** Checks a job, and fills in its defaults. Its id is by default made from what it asks for. */
export function jobOf(fields: JobFields): Job {
  const [top, budget, constraints] = [
    partOf(fields, ''),
    partOf(fields.budget, 'budget.'),
    partOf(fields.constraints, 'constraints.'),
  ];
  if (Number(top.version ?? 1) > 1)
    throw new M2Error('refused', 'a newer m2 wrote this job', { remedy: 'Upgrade m2.' });
  const [role, target, goal, principal, requester] = [
    'role',
    'target',
    'goal',
    'on_behalf_of',
    'requested_by',
  ].map((key) => String(top[key] ?? '').trim());
  if (!role || !ROLE_NAMES.includes(role))
    throw new M2Error('invalid', `there is no role ${quote(role ?? '')}`, {
      remedy: didYouMean(role ?? '', ROLE_NAMES) ?? `Choose ${listOf(ROLE_NAMES, 'or')}.`,
    });
  if (!target)
    throw new M2Error('invalid', 'the job has no target', {
      remedy: 'Give --target, or "target" in its file.',
    });
  if (!principal)
    throw new M2Error('invalid', 'the job is on behalf of nobody', {
      remedy: 'Give --on-behalf-of github:LOGIN, project:ID or schedule:NAME.',
    });
  const id = String(top.job ?? `j-${hashOf(JSON.stringify([role, target, goal])).slice(-12)}`);
  if (!/^\w[\w.-]{0,99}$/.test(id))
    throw new M2Error('invalid', `${quote(id)} cannot name a job`, {
      remedy: 'Use letters, digits and hyphens.',
    });
  const isOn = (key: string) => String(constraints[key]) === 'true';
  return {
    ...{ job: id, role, target, goal: goal ?? '' },
    priority: amountOf('priority', top.priority, 0),
    budget: {
      usd: amountOf('budget.usd', budget.usd, 0),
      wall_s: amountOf('budget.wall', budget.wall ?? budget.wall_s, WALL_S, UNITS),
      lean_session_s: amountOf('budget.lean_session_s', budget.lean_session_s, LEAN_S, UNITS),
      compute_cpu_s: amountOf('budget.compute_cpu_s', budget.compute_cpu_s, CPU_S, UNITS),
    },
    on_behalf_of: /^(?:schedule|project):[\w.-]+$/.test(principal) ? principal : parsePerson(principal),
    requested_by: requester ? parsePerson(requester) : undefined,
    constraints: {
      models: [constraints.models || []].flat().map(String),
      native_decide: isOn('native_decide') || String(constraints.no_native_decide) === 'false',
      type_change: isOn('type_change'),
      web: isOn('web'),
      arxiv: constraints.arxiv ? String(constraints.arxiv) : undefined,
    },
  };
}

/** The fields of a job's YAML file, for {@link jobOf}. Errors name the file. */
export function readJobFile(path: string): JobFields {
  const text = readTextIfPresent(dirname(path), basename(path), 1 << 20);
  if (text === undefined) throw new M2Error('not_found', `there is no file ${path}`);
  const document = parseYaml(text);
  const [error] = document.errors;
  if (error)
    throw new M2Error(
      'invalid',
      `${path}:${positionFinder(text)(error.pos[0]).line}: this is not valid YAML: ${error.message}`,
    );
  try {
    return partOf(document.toJS(), '');
  } catch (cause) {
    throw new M2Error('invalid', `${path}:1: ${(cause as Error).message}`, {
      remedy: (cause as M2Error).remedy,
      cause,
    });
  }
}

function partOf(value: unknown, prefix: keyof typeof KEYS): Readonly<Record<string, unknown>> {
  if (value && (typeof value !== 'object' || Array.isArray(value)))
    throw new M2Error('invalid', `${prefix ? `"${prefix.slice(0, -1)}"` : 'a job'} must be a mapping`, {
      remedy: `Its keys are ${listOf(KEYS[prefix])}.`,
    });
  const unknown = Object.keys(value || {}).find((key) => !KEYS[prefix].includes(key));
  if (unknown === undefined) return { ...(value || {}) };
  throw new M2Error('invalid', `a job has no key ${quote(prefix + unknown)}`, {
    remedy: didYouMean(unknown, KEYS[prefix]) ?? `There are ${listOf(KEYS[prefix])}.`,
  });
}

function amountOf(
  key: string,
  value: unknown,
  usual: number,
  units: Readonly<Record<string, number>> = { '': 1 },
): number {
  if (value === undefined || value === '') return usual;
  const [, digits, unit = ''] =
    /^(\d{1,9}(?:\.\d*)?|\.\d+|\d(?:\.\d+)?e-\d+)([a-z]?)$/.exec(String(value).trim()) ?? [];
  if (digits && units[unit]) return Number(digits) * units[unit];
  throw new M2Error(
    'invalid',
    `${key} must be ${units.h ? 'a time such as 90m or 2h' : 'a number such as 0.5'}, not ${quote(String(value))}`,
  );
}
