import type { Role } from '@m2/agent-core';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { FORMAL_ROLES } from './formal/table.js';
import { PROSE_ROLES } from './prose/table.js';

export const ROLES: readonly Role[] = [...FORMAL_ROLES, ...PROSE_ROLES];

/** Throws an `M2Error` with a suggestion if there is none. */
export function roleNamed(name: string): Role {
  const role = ROLES.find((each) => each.name === name);
  if (role) return role;
  const names = ROLES.map((each) => each.name);
  throw new M2Error('invalid', `there is no role "${name}"`, {
    remedy: didYouMean(name, names) ?? `Choose from: ${names.join(', ')}`,
  });
}
