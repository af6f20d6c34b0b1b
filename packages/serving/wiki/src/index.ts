export { type BuildOptions, type BuiltWiki, buildWiki, checkWikiOptions, type WikiReport } from './build.js';
export { readBuiltStatuses, withBuiltStatuses } from './built-statuses.js';
export type { DanglingLink } from './links.js';
export { siteAddress, type WikiOptions } from './options.js';
export { outsideReference } from './outside.js';
export { serveWiki, type WikiServerOptions } from './serve.js';
