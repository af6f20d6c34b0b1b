export { type Alignment, type AlignOptions, alignSource, findDuplicates } from './align.js';
export { confirmSameAs, type Decision, decideProposal } from './decide.js';
export { type Candidate, type Item, matchItems } from './match/match.js';
export { type Pairing, pairUp, type Thresholds } from './pair.js';
export { addProposal, listProposals, type QueuedProposal } from './queue.js';
