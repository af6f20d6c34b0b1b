import { columns } from '@m2/command';
import { M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';

export const agentRoles = defineCommand({
  name: 'agent roles',
  summary: 'List the roles, with what each works on',
  examples: [['m2 agent roles', 'All of them']],
  async run() {
    const { ROLES } = await import('@m2/roles');
    const roles = ROLES.map(({ name, version, target, summary, tools, ladder }) => ({
      name,
      version,
      target,
      summary,
      tools,
      ladder,
    }));
    return {
      json: { roles },
      text: columns(roles.map(({ name, version, target, summary }) => [name, version, target, summary])),
    };
  },
});

export const agentPrompt = defineCommand({
  name: 'agent prompt',
  summary: "Show a role's prompt, or write it out as the start of a candidate",
  args: { role: { description: 'Its name' } },
  flags: { out: { type: 'string', value: 'DIR', description: 'Write role.yaml and system.md there' } },
  examples: [['m2 agent prompt explain', 'Read it']],
  async run({ role: name, out }) {
    const [{ exportPrompt }, { roleNamed }, { existsSync }] = await Promise.all([
      import('@m2/agent-core'),
      import('@m2/roles'),
      import('node:fs'),
    ]);
    const role = roleNamed(name);
    const { version, tools, ladder, prompt } = role;
    if (out !== undefined && existsSync(`${out}/system.md`))
      throw new M2Error('refused', `${out} has a prompt already`, { remedy: 'Choose another folder.' });
    if (out !== undefined) exportPrompt(role, out);
    return {
      json: { name, version, tools, ladder, prompt },
      text: out === undefined ? prompt.trim() : `Edit ${out}/system.md, and raise the version in role.yaml.`,
    };
  },
});

export const agentModels = defineCommand({
  name: 'agent models',
  summary: 'List the register of models, and what each still needs on this machine',
  examples: [['m2 agent models', "m2's own, and the tree's"]],
  async run(_input, context) {
    const [{ MODELS_PATH, readModelRegister }, { routeNeeds }, { committedModels, routeTo }] =
      await Promise.all([import('@m2/records'), import('@m2/gateway'), import('@m2/agent-core')]);
    const root = await context.root();
    const register = await committedModels(root);
    if (JSON.stringify([...register]) !== JSON.stringify([...readModelRegister(root)]))
      context.log(
        `Runs read the last commit, which this shows. Commit ${MODELS_PATH} for its changes to count.`,
      );
    const models = Array.from(register.values(), (entry) => ({
      ...entry,
      needs: routeNeeds(routeTo(entry, context)),
    }));
    const rows = models.map(({ id, family, provider, tier, input, output, terms_read_by, needs }) => [
      ...[id, family, provider, `${tier ?? ''}`, `${input} / ${output}`, terms_read_by ?? 'nobody'],
      provider === 'command' ? 'its name in M2_LLM_COMMAND' : needs.join('; '),
    ]);
    return {
      json: { models },
      text: columns([
        ['model', 'family', 'provider', 'tier', 'USD a million', 'terms read by', 'needs'],
        ...rows,
      ]),
    };
  },
});
