export { absentNameAdviser } from './absent-names.js';
export { bindingsOf as batteryBindings } from './battery-bindings.js';
export { type BuildOptions, type BuildReport, buildTree } from './build.js';
export { type CurrentEvidence, currentEvidence } from './evidence.js';
export { boundOf as leanNamesOf } from './lean.js';
export type { Manifest } from './manifest.js';
export { hasLeanChanged, type OpenBuild, openBuild, vouchedBuild } from './open.js';
export { checkPin, type PinnedBuild, pinBuild } from './pin.js';
export { type BuiltNode, type NodeSummary, openTexts, type Texts } from './texts.js';
