export { parseYaml } from './parse.js';
