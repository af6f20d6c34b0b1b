export { childrenNamed, textOf, type XmlElement } from './element.js';
export { parseXml, readElements } from './read.js';
