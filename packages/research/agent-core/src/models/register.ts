import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFileAtomic } from '@m2/files';
import { filesAt, headCommit } from '@m2/git';
import { MODELS_PATH, type ModelEntry, readModelRegister } from '@m2/records';

/** The register as a run and its gate read it: at a commit, by default the last. With none, it has m2's own models. */
export async function committedModels(root: string, commit?: string): Promise<Map<string, ModelEntry>> {
  const at = commit ?? (await headCommit(root));
  const text = at && (await filesAt(root, at, [MODELS_PATH])).get(MODELS_PATH);
  const folder = mkdtempSync(join(tmpdir(), 'm2-register-'));
  try {
    if (text) writeFileAtomic(join(folder, MODELS_PATH), text);
    return readModelRegister(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
