import { expect, test } from 'vitest';
import { redactorOf } from '../../../models/ledger/src/redact.js';
import { hashOfPrompt, systemPromptOf } from '../../agent-core/src/protocol.js';
import { ROLES } from '../src/index.js';

/** Add a line for a new version, and change none: runs and reports compare prompts by their version. */
const PINNED = {
  'formalize@0.1.0': 'a867d3b8f4e36cfb',
  'prove@0.1.0': '0225ecd3402ed57a',
  'bump@0.1.0': 'eeb936fee605068f',
  'informalize@0.1.0': '223a1a5efe9dc111',
  'review-assist@0.1.0': 'a6966b2ab6b842aa',
  'explore@0.1.0': '353d6076a4baf232',
  'explain@0.1.0': 'df701c47d55bb648',
  'curate@0.1.0': '54bc0521f6f3da97',
  'align@0.1.0': 'e14b48847cd357cd',
  'enumerate@0.1.0': 'f45f70e71d4f2c98',
  'write@0.1.0': 'd756225af16b8af2',
  'exercise@0.1.0': '796096cad02a79fa',
  'understand@0.1.0': 'f4aa359a77be83b6',
};

test("a role's prompt, tools and ladder change only with its version", () => {
  const now = ROLES.map((role) => [`${role.name}@${role.version}`, hashOfPrompt(role).slice(-16)]);
  expect(PINNED).toMatchObject(Object.fromEntries(now));
});

test('no prompt has what the gateway would take for a private path, and hide', () => {
  const prompts = ROLES.map((role) => systemPromptOf(role, []));
  expect(prompts.map(redactorOf({ secrets: [], folders: [] }))).toEqual(prompts);
});
