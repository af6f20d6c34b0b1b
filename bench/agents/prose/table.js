/** @type {import('../harness.js').Suite[]} */
export const PROSE_SUITES = [];
