import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import type { LooseNode } from '@m2/node';
import type { Status } from '@m2/status';
import { defineCommand } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';
import { NODE, openNode } from './shared.js';

export const provDisclose = defineCommand({
  name: 'prov disclose',
  summary: 'Write a paragraph on who and what made a node or a project, for a paper',
  args: { node: { description: `${NODE.description}. Or project:ID` } },
  flags: {
    yaml: { type: 'boolean', description: "Write the node's formalization.yaml instead" },
    license: { type: 'string', value: 'SPDX', description: 'The licence, for --yaml (default: NOASSERTION)' },
  },
  examples: [
    ['m2 prov disclose euclids-theorem', 'The paragraph'],
    [
      'm2 prov disclose euclids-theorem --yaml --license Apache-2.0 > formalization.yaml',
      'The file for a registry',
    ],
  ],
  async run({ node: name, yaml, license }, context) {
    const { discloseNode, discloseProject, formalizationYaml } = await import('@m2/prov');
    // A LaTeX label may start so too, in a tree with no projects.
    const [root, project] = [await context.root(), /^project:([\w.-]+)$/.exec(name)?.[1]];
    if (project && existsSync(join(root, 'projects'))) {
      if (yaml) throw new M2Error('invalid', '--yaml is for a node, and not for a project');
      const { loadTree } = await import('@m2/tree');
      const disclosure = discloseProject(await loadTree(root), project);
      return { json: disclosure, text: disclosure.text };
    }
    const { tree, node } = await openNode(name, context);
    const standing = await standingOf(tree.root, node, context);
    if (yaml) {
      const text = formalizationYaml(tree.root, node, { standing, license });
      return { json: { yaml: text }, text: text.trimEnd() };
    }
    const disclosure = discloseNode(tree.root, node, standing);
    return { json: disclosure, text: disclosure.text };
  },
});

/** A level is disclosed only from a build that this machine made of the tree as it is. */
async function standingOf(root: string, { tag }: LooseNode, context: Context): Promise<Status | undefined> {
  const { openBuild, vouchedBuild } = await import('@m2/build');
  const build = (await vouchedBuild(root, context)) ? await openBuild(root, context) : undefined;
  try {
    if (build && build.freshness !== 'stale') return build.store.status(tag);
  } finally {
    build?.store.close();
  }
  context.log('To include its levels, run: m2 build');
  return undefined;
}
