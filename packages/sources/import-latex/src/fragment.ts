import { SourceFolder } from '@m2/latex';
import { gather } from './gather.js';
import { link } from './link/link.js';
import { createFiller } from './link/references.js';

const NAME = 'fragment.tex';

/** Holds one text, and no file: a fragment is a stranger's, and may include nothing of the user's. */
class LoneText extends SourceFolder {
  constructor(private readonly text: string) {
    super('.');
  }

  override find(names: readonly string[]) {
    return names.find((name) => name === NAME);
  }

  override read() {
    return { path: NAME, text: this.text };
  }
}

/** A piece of LaTeX as the Markdown of one section. References become their labels, and headings bold text. */
export async function latexToMarkdown(text: string): Promise<string> {
  const sources = {
    folder: new LoneText(text.replace(/[\ufdd0\ufdd1]/g, '')),
    entry: NAME,
    documents: [NAME],
  };
  const { gathered } = await gather(sources, 'fragment', {});
  const fill = createFiller(link(gathered).linked, new Map());
  const parts = gathered.blocks.flatMap(({ type, title, caption, markdown }) => {
    const lead = type === 'prose' ? undefined : (title ?? caption);
    return [lead && `**${lead}**`, markdown];
  });
  return fill(parts.filter(Boolean).join('\n\n'));
}
