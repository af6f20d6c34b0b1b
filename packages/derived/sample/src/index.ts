export { type AuditSample, drawAuditSample, saveAuditSample } from './draw.js';
export { type ErrorRate, errorRates } from './rates.js';
export { AUDIT_VERDICTS, type AuditDraw, readAudits, recordVerdict } from './register.js';
export { quarantineCommandOf } from './stratum.js';
