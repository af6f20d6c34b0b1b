import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { plainOfHtml } from '../html.js';
import { type Assertion, assertionsIn } from './metamath.js';

const REPOSITORY = onGitHub('metamath/set.mm', 'da128d578f8b6bee36938624b149f689bdfccf51');
const HOME = 'https://us.metamath.org/mpeuni';
const PATH = 'set.mm';
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const CONTRIBUTED = /\(Contributed by ([^()]+?),? (\d\d?)-(\w{3})-(\d{4})\.?\)/;
const NOTES =
  /\((?:(?:Contributed|Revised|Proof shortened) by [^()]*|(?:New usage|Proof modification) is discouraged\.)\)/g;

export const setMm: Adapter = {
  source: {
    id: 'setmm',
    name: 'Metamath Proof Explorer',
    kind: 'library',
    home: `${HOME}/mmset.html`,
    licence: 'CC0-1.0',
    licenceAt: REPOSITORY.page('LICENSE'),
    authored: 'human',
    channel: 'git',
    intake: 'crosswalk',
    intake_reason: 'Only Lean 4 libraries give bindings',
    attribution: `The contributors of set.mm, ${REPOSITORY.home}, CC0`,
  },
  name: 'setmm/1',
  url: REPOSITORY.raw(PATH),
  reads: PATH,
  isPinned: true,
  *read(snapshot: Snapshot) {
    // The other axioms only declare syntax.
    for (const assertion of assertionsIn(snapshot, PATH))
      if (assertion.keyword === '$p' || assertion.formula.startsWith('|- ')) yield itemOf(assertion);
  },
};

function itemOf({ label, keyword, formula, hypotheses, comment, section, line }: Assertion): Item {
  const type = keyword === '$p' ? 'theorem' : label.startsWith('df-') ? 'definition' : 'axiom';
  const prose = comment.replace(/\s\s+|\n/g, (space) => (/\n.*\n/.test(space) ? '\n\n' : ' '));
  const [, author, day = '', month = '', year] = CONTRIBUTED.exec(prose) ?? [];
  const twoDigits = [MONTHS.indexOf(month) + 1, day].map((part) => String(part).padStart(2, '0'));
  return {
    id: label,
    kind: type === 'definition' ? 'definition' : 'statement',
    type,
    title: label,
    locator: `${PATH}:${line}`,
    url: `${HOME}/${label}.html`,
    authors: author?.split(/,? and |, /),
    date: MONTHS.includes(month) ? [year, ...twoDigits].join('-') : year,
    extra: {
      assertion: formula,
      hypotheses,
      section,
      discouraged: prose.includes('(New usage is discouraged.)') || undefined,
    },
    text: markdownOf(prose.replace(NOTES, '')),
    format: 'markdown',
  };
}

/** In a comment, backticks hold math symbols and `~` precedes a label or an address. Doubled, each is itself. */
function markdownOf(comment: string): string {
  return comment
    .replace(/<HTML>.*?<\/HTML>/gs, plainOfHtml)
    .replace(/``|~~|`((?:[^`]|``)*)`|~ +(\S+)|\[\[|[$*<\\]/g, (found, math?: string, target?: string) => {
      const code = (math ?? target?.replaceAll('~~', '~'))?.replaceAll('``', '`').replace(/\s+/g, ' ').trim();
      if (code === undefined) return `\\${found[0]}`;
      return code.includes('`') ? `\`\` ${code} \`\`` : code && `\`${code}\``;
    })
    .replace(/(?<=`) (?=[.,;:)](?:\s|$))/g, '');
}
