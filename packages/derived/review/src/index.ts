export { type AuditSample, drawAuditSample, saveAuditSample } from './audits/draw.js';
export { type ErrorRate, errorRates } from './audits/rates.js';
export { type AuditDraw, readAudits, recordAuditVerdict } from './audits/register.js';
export { quarantineCommandOf } from './audits/stratum.js';
export { commitReview } from './commit.js';
export { type Desk, openDesk, readExtractions } from './desk.js';
export { type Agreement, measureAgreement } from './measure.js';
export { type BindingPacket, type Packet, packetMaker } from './packet.js';
export { type QueueEntry, reviewQueue } from './queue.js';
export { registerReviewer } from './register.js';
export { listReviewers, type PublicReview, type Reviewer } from './reviewers.js';
export { drawSample, type Sample, saveSample } from './sample.js';
export {
  bindingsNamed,
  type Judgement,
  reviewableBinding,
  type WrittenReview,
  writeReview,
} from './verdict.js';
