export { auditCommit } from './audit-commit.js';
export { type BranchOptions, type ProposedBranch, proposeBranch } from './branch.js';
export { lendUntracked } from './commit/lend.js';
export { ProposalError } from './errors.js';
export {
  type Caller,
  openRepository,
  type PullRequest,
  type Repository,
  type RepositoryOptions,
} from './github/repository.js';
export type { Files, Proposal } from './proposal.js';
export { type AlignmentWrite, alignmentProposal } from './writes/alignment.js';
export { type BindingWrite, bindingProposal } from './writes/binding.js';
export { type EditWrite, editProposal } from './writes/edit.js';
export { type NodeWrite, nodeProposal } from './writes/node.js';
