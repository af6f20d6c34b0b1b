export { type AuditOptions, type AuditReport, auditTree } from './audit.js';
export { writeBaseline } from './baseline.js';
export type { Audit, AuditRule, Change, History, NodeChange } from './rule.js';
export { unknownTheorems } from './rules/agents/named-theorems.js';
export { AUDIT_RULES } from './rules/table.js';
