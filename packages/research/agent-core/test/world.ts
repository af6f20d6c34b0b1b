import { commitTree, runScripted } from '../../../../bench/agents/harness.js';
import { machineAt } from '../../../../fixtures/agents.js';
import { folderWith } from '../../../../fixtures/folders.js';
import { nodeFile, nodeText } from '../../../../fixtures/nodes.js';

export const [TARGET, OTHER, NEW] = ['AAAAAA', 'BBBBBB', '~0000000a'];
export const PATH = `nodes/AAA/${TARGET}.md`;
const CITED = { sources: [{ book: 'isbn:9780000000002' }] };
const FILES = {
  ...nodeFile(
    TARGET,
    'statement',
    { ...CITED, uses: [OTHER] },
    '## Statement\n\nEach square is at least $0$.\n',
  ),
  ...nodeFile(OTHER, 'statement', CITED, '## Statement\n\nThe neighbour holds.\n'),
  'registers/tags.reg': `${TARGET} 0000000 statement\n${OTHER} 0000000 statement\n`,
};

/** Has the permissions of `write`, and wants a proof of its target. */
export const PROVER = {
  ...{
    name: 'write',
    version: '1.0.0',
    summary: '',
    target: 'NODE',
    prompt: 'Write a proof.',
    ladder: [1],
    maxOutputTokens: 1000,
  },
  tools: ['read_file', 'write_file', 'edit_file', 'search'],
  start: ({ job }) => ({
    brief: 'Prove it.',
    nodes: [job.target],
    goal: (changes) =>
      changes.some(({ after }) => after?.fields.proves === job.target)
        ? { holds: true, title: 'Prove it', autoMerge: 'a test' }
        : { holds: false, reason: 'There is no proof.' },
  }),
};

export const write = (path, content) => ['write_file', { path, content }];
export const edit = (old, text, path = PATH) => ['edit_file', { path, old, new: text }];
export const proof = (text = 'Signs cancel.', fields = {}) =>
  write(`nodes/~/${NEW}.md`, nodeText(NEW, 'proof', { proves: TARGET, ...fields }, `## Proof\n\n${text}\n`));

export function worldWith(files = {}) {
  const [root, machine] = [folderWith(), machineAt(folderWith())];
  commitTree(root, { ...FILES, ...files });
  const run = (turns, { job = {}, role = PROVER, aside, ...options } = {}) =>
    runScripted(machine, root, role, { target: TARGET, ...job }, { turns, aside }, options);
  return { root, machine, run };
}
