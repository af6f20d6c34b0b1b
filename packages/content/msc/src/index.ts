export { mscCodesIn, mscLineage, parseMsc } from './codes.js';
export { readTopicMap, type TopicMap } from './topic-map.js';
