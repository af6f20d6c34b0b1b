import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { readTextIfPresent, writeFileAtomic } from '@m2/files';
import { parseDocument, stringify } from 'yaml';
import type { Role } from './role.js';

const MAX_BYTES = 1 << 20;

/** Writes `role.yaml` and `system.md`, from which a candidate version starts. */
export function exportPrompt({ name, version, tools, ladder, prompt }: Role, folder: string): void {
  writeFileAtomic(join(folder, 'role.yaml'), stringify({ role: name, version, tools, ladder }));
  writeFileAtomic(join(folder, 'system.md'), `${prompt.trim()}\n`);
}

/** The role with the prompt, the tools and the ladder in a folder. Its goal and its permissions stay. */
export function withPromptFrom(role: Role, folder: string): Role {
  const [settings, prompt] = ['role.yaml', 'system.md'].map((name) =>
    readTextIfPresent(folder, name, MAX_BYTES),
  );
  const refusal = (problem: string) =>
    new M2Error('invalid', `${join(folder, 'role.yaml')}: ${problem}`, {
      remedy: `Start from: m2 agent prompt ${role.name} --out DIR`,
    });
  if (!settings || !prompt) throw refusal('the folder needs this file and system.md');
  const document = parseDocument(settings, { prettyErrors: false });
  if (document.errors[0]) throw refusal(`this is not valid YAML: ${document.errors[0].message}`);
  const {
    role: name = role.name,
    version,
    tools = role.tools,
    ladder = role.ladder,
  } = Object(document.toJS({ maxAliasCount: -1 }));
  if (name !== role.name) throw refusal(`it is of the role ${name}`);
  if (!/^\d+\.\d+\.\d+(?:-[\w.]+)?$/.test(version) || version === role.version)
    throw refusal(`it needs a version such as 2.0.0, other than ${role.version}`);
  if (!Array.isArray(tools) || !tools.every((tool) => typeof tool === 'string'))
    throw refusal('"tools" is a list of names');
  if (!Array.isArray(ladder) || ladder.length === 0 || !ladder.every(Number.isInteger))
    throw refusal('"ladder" is a list of tiers');
  return { ...role, version, tools, ladder, prompt };
}
