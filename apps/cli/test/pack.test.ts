import { join } from 'node:path';
import { expect, it } from 'vitest';
import { m2 } from '../../../fixtures/cli.js';
import { filesOf, folderWith, writeFiles } from '../../../fixtures/folders.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const VOLUME = 'id: rings\ntitle: Rings\neditors: [github:one]\nkind: notes\ntargets: [AAAAAA]\n';

it('m2 pack writes an edition with its style sheet, and exits with 1 when a check fails', () => {
  const root = folderWith({ ...nodeFile('AAAAAA', 'statement'), 'volumes/rings.yaml': VOLUME });
  const packed = m2(root, ['pack', 'volumes/rings.yaml']);
  expect(packed.stdout).toContain(
    'rings@draft: 1 chapter, 1 item, 0 proofs, 0 cited nodes.\n  build/volumes/rings/index.html',
  );
  const files = Object.keys(filesOf(join(root, 'build/volumes/rings')));
  expect(files).toContain('assets/site.css');
  expect(files.filter((path) => path.endsWith('.js'))).toEqual([]);

  writeFiles(root, { 'volumes/rings.yaml': `${VOLUME}levels: {evidence: E2}\n` });
  const checked = m2(root, ['pack', 'rings', '-check']);
  expect(checked.status).toBe(1);
  expect(checked.stdout).toMatch(/AAAAAA.md:2:\d+: PC1: .* is at E1[\s\S]*PC1 +fail[\s\S]*PC10 +pass/);
  expect(m2(root, ['pack', 'ring'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "rings"?'),
  });
});
