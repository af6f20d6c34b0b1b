export { withFilesAt, withWorkTree } from './copies.js';
export { askGit, filesAt } from './history.js';
export { changedFiles, headCommit, mergeBase, trackedFiles } from './queries.js';
export { gitSetting } from './settings.js';
export { commitFiles, isSignedBy, type PublicKeys } from './signatures.js';
export { commitNamed, isAncestor, requireCommitter, uncommittedFiles } from './state.js';
