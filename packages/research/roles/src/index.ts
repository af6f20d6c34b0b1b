export { type Autoformed, type AutoformOptions, autoform } from './formal/formalize/autoform.js';
export { ROLES, roleNamed } from './table.js';
