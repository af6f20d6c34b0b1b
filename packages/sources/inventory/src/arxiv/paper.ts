import { M2Error } from '@m2/diagnostics';
import { type AccessClass, classOfLicence, recordUri } from '@m2/records';
import { quote } from '@m2/text';
import { factsFinder, type PaperFacts } from './metadata.js';
import { type PlaneObject, paperFile, paperFiles, readObjects } from './plane.js';

/** A statement, definition, proof or the like in a paper. */
export interface ArxivItem {
  /** That of its mention. */
  readonly id: string;
  readonly tag: string;
  readonly kind: string;
  /** The paper's own word, such as `lemma`. */
  readonly type: string | undefined;
  /** `IDvN#LOCAL`, and the same of each later print of it. */
  readonly locator: string;
  readonly also: readonly string[];
  /** The id of the item that it proves or is a claim inside, or `unknown`. */
  readonly attachedTo: string | undefined;
  /** Absent where the paper's class is `record`. Any other class but `open` still limits what may be done with them. */
  readonly name: string | undefined;
  readonly text: string | undefined;
  readonly label: string | undefined;
  readonly number: string | undefined;
  readonly env: string | undefined;
  readonly head: string | undefined;
  /** Absent for a text so short that many papers have it. */
  readonly hash: string | undefined;
  /** In the paper's file. */
  readonly line: number;
}

/** The latest version of a paper in the analysis plane. */
export interface ArxivPaper extends PaperFacts {
  readonly id: string;
  readonly version: string;
  readonly class: AccessClass;
  /** From the top of the corpus. */
  readonly path: string;
  readonly items: readonly ArxivItem[];
  /** The objects that would be items if they had a tag. */
  readonly untagged: readonly { readonly local: string; readonly line: number }[];
}

const ITEM_KINDS = new Set(
  'statement definition example counterexample conjecture problem exercise context unknown proof'.split(' '),
);
const SHORTEST_HASHED = 40;

/** `corpus` is a checkout of the arXiv corpus. Throws an `M2Error` if it has no objects of that paper. */
export function readArxivPaper(corpus: string, id: string): ArxivPaper {
  const path = paperFile(corpus, id.replace(/^arxiv:|v\d+$/gi, ''));
  const paper = path && paperAt(corpus, path, factsFinder(corpus));
  if (paper) return paper;
  throw new M2Error('not_found', `the analysis plane in ${corpus} has no objects of ${quote(id)}`);
}

/** Every paper that has objects. A file that cannot be read yields its error, and the others follow. */
export function* readArxivPapers(corpus: string): Generator<ArxivPaper | M2Error> {
  const factsOf = factsFinder(corpus);
  for (const path of paperFiles(corpus)) {
    try {
      const paper = paperAt(corpus, path, factsOf);
      if (paper) yield paper;
    } catch (error) {
      if (!(error instanceof M2Error && error.message.startsWith(`${path}:`))) throw error;
      yield error;
    }
  }
}

function paperAt(
  corpus: string,
  path: string,
  factsOf: ReturnType<typeof factsFinder>,
): ArxivPaper | undefined {
  const placed = readObjects(corpus, path).filter(({ value }) => ITEM_KINDS.has(value.kind));
  const { paper: id, version } = placed[0]?.value ?? {};
  if (!id || !version) return undefined;
  const facts = factsOf(id, version);
  const access = classOfLicence(facts.licence);
  const byLocal = new Map(placed.map(({ value }) => [value.local, value]));
  const firstPrints = firstPrintsOf([...byLocal.values()]);
  const idOf = (local = '') => {
    const tag = firstPrints.get(local)?.tag;
    return tag && recordUri('arxiv', `${id}#${tag}`);
  };
  const prints = new Map<PlaneObject, string[]>();
  for (const [local, first] of firstPrints)
    prints.set(first, [...(prints.get(first) ?? []), `${id}v${version}#${local}`]);

  const items = placed.flatMap(({ value: object, line }): ArxivItem[] => {
    const { tag, kind, local, parent, name, body_md: text, label, number, env, head } = object;
    const [locator = '', ...also] = prints.get(object) ?? [];
    if (!tag || !locator) return [];
    const isClaim = byLocal.get(parent ?? '')?.kind === 'proof';
    const isShort = text !== undefined && text.replace(/\\label\{[^}]*\}|\s/g, '').length < SHORTEST_HASHED;
    const attachedTo =
      kind === 'proof'
        ? (idOf(object.proves) ?? 'unknown')
        : isClaim
          ? (idOf(parent) ?? 'unknown')
          : undefined;
    const words = access === 'record' ? { name: undefined, text: undefined } : { name, text };
    const hash = isShort ? undefined : object.hash;
    return [
      {
        id: idOf(local) ?? '',
        tag,
        kind,
        type: object.subkind,
        locator,
        also,
        attachedTo,
        ...words,
        label,
        number,
        env,
        head,
        hash,
        line,
      },
    ];
  });
  const untagged = placed.flatMap(({ value: { local }, line }) => (idOf(local) ? [] : [{ local, line }]));
  return { id, version, ...facts, class: access, path, items, untagged };
}

/** A later print names the first in `restates`, or has its tag. */
function firstPrintsOf(objects: readonly PlaneObject[]): Map<string, PlaneObject> {
  const [firsts, byTag] = [new Map<string, PlaneObject>(), new Map<string, PlaneObject>()];
  const originals = new Map(
    objects.flatMap((object) => (object.restates ? [] : [[object.local, object] as const])),
  );
  for (const object of [...originals.values(), ...objects.filter(({ restates }) => restates)]) {
    const first = firsts.get(object.restates ?? '') ?? byTag.get(object.tag ?? '') ?? object;
    firsts.set(object.local, first);
    if (object.tag) byTag.set(object.tag, first);
  }
  return firsts;
}
