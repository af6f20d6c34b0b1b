import { expect, it } from 'vitest';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { audit, gate } from './world.js';

it('J01 stops a change that takes a project its owner or its topic', async () => {
  const project =
    'name: F\ngoal: G\ntopic: T0PC1X\nbudget: 1\nroles: [write]\nmembers: [{id: "github:a", role: owner}]';
  const base = {
    ...nodeFile('T0PC1X', 'topic'),
    ...nodeFile('AAAAAA', 'concept'),
    'projects/f.yaml': project,
  };
  expect((await audit('J01', base)).state).toBe('pass');
  expect((await gate('J01', base, { 'projects/f.yaml': project.replace('owner', 'member') })).verdict).toBe(
    'fail',
  );
  expect((await gate('J01', base, { 'nodes/T0P/T0PC1X.md': null })).findings).toEqual([
    'projects/f.yaml:3:8: J01: "T0PC1X" is not in the tree',
  ]);
});
