import type { Wiki } from './wiki.js';

// Where things are, from the top of the site. A path that ends in a slash is a folder with an index.html.

export const PATHS = {
  assets: 'assets/',
  index: 'all/',
  topics: 'topics/',
  read: 'read/',
  graph: 'graph/',
  graphData: 'api/graph/',
  progress: 'progress/',
  ready: 'ready/',
  search: 'search/',
  searchIndex: 'api/search.json',
  spec: 'spec/',
  links: 'api/links.json',
  frontier: 'frontier/',
  evidence: 'evidence/',
  levels: 'levels/',
  inventory: 'inventory/',
  coverage: 'coverage/',
  notation: 'notation/',
  proofs: 'proofs/',
  projects: 'projects/',
  reviewers: 'reviewers/',
  reviewerList: 'api/reviewers.json',
  notFound: '404.html',
  nodeList: 'api/nodes.json',
  llms: 'llms.txt',
  llmsFull: 'llms-full.txt',
} as const;

export const pagePath = (wiki: Wiki, tag: string) => `wiki/${wiki.slugs.get(tag)}/`;
export const progressPath = ({ slug }: { slug: string }) => `${PATHS.progress}${slug}/`;
export const inventoryClassPath = (block: string) => `${PATHS.inventory}msc/${block}/`;
/** Two characters, and not a file's three, so that a large inventory has a thousand pages at most. */
export const rowSheetPath = (id: string) => `${PATHS.inventory}row/${id.slice(0, 2)}/`;
export const rowCardPath = (id: string) => `${rowSheetPath(id)}#${id}`;
export const projectPath = (id: string) => `${PATHS.projects}${id}/`;
export const projectJsonPath = (id: string) => `api/projects/${id}.json`;
export const packetPath = (tag: string) => `review/${tag}/`;
export const reviewerPath = (slug: string) => `${PATHS.reviewers}${slug}/`;
export const reviewerJsonPath = (slug: string) => `api/reviewers/${slug}.json`;
export const shortPath = (tag: string) => `node/${tag}/`;
export const markdownPath = (tag: string) => `node/${tag}.md`;
export const jsonPath = (tag: string) => `api/node/${tag}.json`;
