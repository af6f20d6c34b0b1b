export { type Farm, type FarmOptions, openFarm } from './farm.js';
export { type ServeOptions, serveFarm } from './serve.js';
