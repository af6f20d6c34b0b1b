import type { Role } from '@m2/agent-core';

export const FORMAL_ROLES: readonly Role[] = [];
