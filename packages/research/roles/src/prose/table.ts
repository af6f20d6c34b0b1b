import type { Role } from '@m2/agent-core';

export const PROSE_ROLES: readonly Role[] = [];
