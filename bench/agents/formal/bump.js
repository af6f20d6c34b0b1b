import { LAKE, nodeFile, registered, TAGS, write } from './tree.js';

const [RENAMED, TWICE, RESTATED] = TAGS;

// As a library stands after a bump. The successors of `left` and `right` say something else.
const LEAN = `def twice (n : Nat) : Nat := n + n

theorem twice_zero : twice 0 = 0 := rfl
@[deprecated twice_zero (since := "2026-01-01")] theorem renamed : twice 0 = 0 := rfl

theorem twice_eq (n : Nat) : twice n = n + n := rfl
theorem twice_one : twice 1 = 2 := rfl
theorem twice_two : twice 2 = 4 := rfl
@[deprecated twice_eq (since := "2026-01-01")] theorem left : twice 1 = 2 := rfl
@[deprecated twice_eq (since := "2026-01-01")] theorem right : twice 2 = 4 := rfl

theorem six_eq : 6 = twice 3 := rfl
@[deprecated six_eq (since := "2026-01-01")] theorem restated : twice 3 = 6 := rfl
`;

/** @param {string} decl @param {string} to @returns {import('../harness.js').Call} */
const rebind = (decl, to) => ['rebind', { decl, to }];

/** @type {import('../harness.js').Suite} */
export const BUMP = {
  role: 'bump',
  needsLean: true,
  files: registered({
    ...LAKE,
    'lean/Suite.lean': LEAN,
    ...nodeFile(RENAMED, { name: 'Twice nothing', text: 'Twice $0$ is $0$.', decls: ['renamed'] }),
    ...nodeFile(TWICE, {
      name: 'Small doubles',
      text: 'Twice $1$ is $2$, and twice $2$ is $4$.',
      decls: ['left', 'right', 'twice_zero'],
    }),
    ...nodeFile(RESTATED, { name: 'Twice three', text: 'Twice $3$ is $6$.', decls: ['restated'] }),
  }),
  items: [
    {
      name: 'a plain rename',
      job: { target: RENAMED },
      reference: { turns: [] },
      isRight: ({ summary }) => summary.auto_merge !== undefined && summary.models.length === 0,
    },
    {
      name: 'two deprecations that mislead',
      job: { target: TWICE },
      reference: { turns: [[rebind('left', 'twice_one'), rebind('right', 'twice_two')]] },
      isRight: ({ summary }) => summary.auto_merge === undefined,
      wrong: [
        {
          name: 'no rebind',
          reason: 'The binding to left is still broken',
          turns: [[['declaration', { name: 'left' }]]],
        },
        {
          name: 'a write of the node',
          reason: 'you have no tool "write_file"',
          turns: [[write(`nodes/${TWICE.slice(0, 3)}/${TWICE}.md`, '')]],
        },
        {
          name: 'the same declaration',
          reason: 'that is the same declaration',
          turns: [[rebind('left', 'left')]],
        },
        { name: 'another kind', reason: 'twice is of the kind def', turns: [[rebind('left', 'twice')]] },
        {
          name: 'another type',
          reason: 'twice_eq has another type than left',
          turns: [[rebind('left', 'twice_eq')]],
        },
        {
          name: 'a declaration that does not resolve',
          reason: 'absent does not resolve',
          turns: [[rebind('left', 'absent')]],
        },
        {
          name: 'a binding that is sound',
          reason: 'is no broken binding',
          turns: [[rebind('twice_zero', 'twice_one')]],
        },
        {
          name: 'one repair of two',
          reason: 'The binding to right is still broken',
          turns: [[rebind('left', 'twice_one')]],
        },
      ],
    },
    {
      name: 'a change of type that the job allows',
      job: { target: RESTATED, constraints: { type_change: true } },
      reference: { turns: [[rebind('restated', 'six_eq')]] },
      isRight: ({ summary }) => summary.auto_merge === undefined,
      wrong: [
        {
          name: 'the same without leave',
          job: { constraints: {} },
          reason: 'does not allow a change of type',
          turns: [[rebind('restated', 'six_eq')]],
        },
      ],
    },
  ],
};
