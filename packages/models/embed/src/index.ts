export { type EndpointOptions, openEndpoint } from './endpoint.js';
export { HASHED_EMBEDDER } from './hashed.js';
export { learntEmbedder, learnWords, type WordModel } from './learnt.js';
export { cosinesWith, type Embedder } from './vectors.js';
