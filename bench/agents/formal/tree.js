// What the suites that need Lean build their trees from. The Lean is ours, and imports no library.
import { nodePath } from '@m2/node';

export const LAKE = {
  'lean/lakefile.toml':
    'name = "suite"\n\n[leanOptions]\nautoImplicit = false\n\n[[lean_lib]]\nname = "Suite"\n',
};

/**
 * A node's file, as an entry of a suite's `files`.
 * @param {string} tag
 * @param {{ name: string, text: string, kind?: 'statement' | 'definition' | 'concept', decls?: string[], more?: string }} node
 */
export function nodeFile(tag, { name, text, kind = 'statement', decls = [], more = '' }) {
  const section = { statement: 'Statement', definition: 'Definition', concept: 'Summary' }[kind];
  const formal = decls.map((decl) => `  - system: lean4\n    decl: ${decl}\n    match: exact\n`).join('');
  const head = `tag: ${tag}\nkind: ${kind}\n${kind === 'statement' ? 'role: theorem\n' : ''}name: ${name}\nmsc: [11A05]\n${more}`;
  return {
    [nodePath(tag)]: `---\n${head}${formal && `formal:\n${formal}`}---\n\n## ${section}\n\n${text}\n`,
  };
}

/** Tags that m2 has made. */
export const TAGS = /** @type {const} */ ([
  '1576W2PW01',
  '1R18J5H5YD',
  '20DW1EFY1R',
  '2B2XZEVC3T',
  '5WSSZDMEFD',
  'NADW0DP5ZQ',
  'Q7S08BTZDE',
]);

/** The files with the register of their tags. @param {Record<string, string>} files */
export function registered(files) {
  const lines = Object.values(files).flatMap((text) => {
    const [, tag, kind] = /^---\ntag: (\w+)\nkind: (\w+)/.exec(text) ?? [];
    return tag ? `${tag} 0000000 ${kind}\n` : [];
  });
  return { ...files, 'registers/tags.reg': `# tag commit kind\n${lines.sort().join('')}` };
}

/** @param {string} path @param {string} old @param {string} fresh @returns {import('../harness.js').Call} */
export function edit(path, old, fresh) {
  return ['edit_file', { path, old, new: fresh }];
}

/** @param {string} path @param {string} content @returns {import('../harness.js').Call} */
export function write(path, content) {
  return ['write_file', { path, content }];
}
