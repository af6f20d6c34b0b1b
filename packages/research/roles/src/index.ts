export { ROLES, roleNamed } from './table.js';
