export type { LinkResolver } from './links.js';
export { createRenderer, type Renderer, type RenderOptions } from './renderer.js';
export { readMarkdown, type TextPart } from './structure.js';
