/** @type {import('../harness.js').Suite[]} */
export const FORMAL_SUITES = [];
