import { type Mention, recordUri } from '@m2/records';
import type { ExtractedArticle } from '@m2/wikipedia';

type ArticleObject = ExtractedArticle['objects'][number];

export const WIKIPEDIA_IMPORTER = 'wikipedia_items/1';

/** Remarks, notation and the entries of list articles are no items, unless a redirect names them. */
const KINDS: Partial<Record<ArticleObject['kind'], string>> = {
  ...{ theorem: 'statement', lemma: 'statement', proposition: 'statement', corollary: 'statement' },
  ...{ axiom: 'statement', formula: 'statement', conjecture: 'conjecture', problem: 'problem' },
  ...{ definition: 'definition', example: 'example', proof: 'proof' },
  ...{ algorithm: 'unknown', construction: 'unknown', 'pointer-item': 'unknown' },
};
/** A longer one is a cell of a table, and so the article's text. */
const LONGEST_NAME = 200;

/** One for the article, which stands for its lead too, and one for each other item. They hold none of its text. */
export function wikipediaMentions(article: ExtractedArticle): Mention[] {
  const { page, title, revision, type, wikidata, redirects, objects } = article;
  const common = { source: 'wikipedia', locator: `en:${page}@r${revision}`, by: WIKIPEDIA_IMPORTER };
  // The adapter gives an article the same id, so that it has one row however it came.
  const whole = recordUri('wikipedia', title);
  const idOf = ({ from, key }: ArticleObject) => (from === 'lead' ? whole : `wikipedia://en/${page}#${key}`);
  const lead = objects.find(({ from }) => from === 'lead');
  const titles = redirects.flatMap((each) => (each.anchor ? [] : each.title));
  const items = objects.flatMap((object) => {
    const { name, label, section, aliases } = object;
    const kind = KINDS[object.kind] ?? (aliases?.length ? 'unknown' : undefined);
    if (!kind || object === lead) return [];
    const proved = objects.find(({ ref }) => ref === object.proves);
    // An object that a redirect made has that title as its name.
    const pointers = [...(name && object.from === 'pointer' ? [name] : []), ...(aliases ?? [])];
    return {
      ...{ id: idOf(object), ...common, native_id: `${page}#${object.key}`, kind, type: object.kind },
      name: name && name.length <= LONGEST_NAME ? name : `${title}: ${label ?? section ?? object.kind}`,
      aliases,
      related: { wikipedia: [title, ...pointers] },
      attached_to: kind === 'proof' ? (proved ? idOf(proved) : 'unknown') : undefined,
    };
  });
  const aliases = [...titles, ...(lead?.aliases ?? [])];
  const own = {
    ...{ id: whole, ...common, native_id: title, kind: kindOfArticle(type, lead), type: 'article' },
    ...{ name: title, aliases: aliases.length > 0 ? aliases : undefined },
    ids: { ...(wikidata && { wikidata: [wikidata] }), wikipedia: [title, ...titles] },
  };
  return [own, ...items] as Mention[];
}

function kindOfArticle(type: ExtractedArticle['type'], lead: ArticleObject | undefined): string {
  if (type === 'concept') return 'concept';
  return type === 'result' ? ((lead && KINDS[lead.kind]) ?? 'unknown') : 'section';
}
