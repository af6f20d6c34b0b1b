import { M2Error } from '@m2/diagnostics';
import { normalizeText } from '@m2/text';
import { programFromSpec } from '../from-spec.js';
import type { Context, Program } from '../program.js';
import { SPEC_VERSION } from '../spec.js';
import { callModule } from './call.js';

const LOADING_SECONDS = 60;
const PLAIN_SEARCH = { branch: 'search', title: 'Search from nothing' };

/** Takes the text of an operator's ES module, and loads it in the sandbox to learn what it describes. */
export async function programFromModule(text: string, context: Context = {}): Promise<Program> {
  const source = normalizeText(text);
  const { program, searches } = await callModule(
    { source, method: 'describe', seconds: LOADING_SECONDS },
    context,
  );
  if (typeof program !== 'object' || program === null)
    throw new M2Error('invalid', 'the module must export the object "program"');
  const { published } = program as { published?: object };
  const description = {
    fileName: 'candidate.txt',
    tier: 0,
    name: undefined,
    ...program,
    ...(typeof published === 'object' && { published: { optimal: false, ...published } }),
  };
  return programFromSpec({
    version: SPEC_VERSION,
    kind: 'module',
    name: description.name,
    source,
    description,
    searches: (Array.isArray(searches) ? searches : [PLAIN_SEARCH]).map((search) => ({
      description: '',
      parameters: {},
      ...search,
      kind: 'search',
      starts: 0,
    })),
  });
}
