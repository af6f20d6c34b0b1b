export { type CountOptions, countDocuments } from './expected.js';
export { type Coverage, measureCoverage } from './measure.js';
export { formatShare, writeCoverage } from './write.js';
