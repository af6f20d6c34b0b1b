export { ADAPTERS } from './table.js';
