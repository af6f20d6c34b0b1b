import { M2Error } from '@m2/diagnostics';
import sax from 'sax';
import { isNamed, type XmlElement } from './element.js';

export interface XmlOptions {
  /** What errors call the document. */
  readonly path: string;
  /** The names of the elements to yield, without prefixes. One inside another comes only as its child. */
  readonly wanted: readonly string[];
}

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;
type OpenElement = XmlElement & { readonly children: (XmlElement | string)[] };

const MAX_DEPTH = 256;
const MAX_ELEMENT_CHARACTERS = 64 << 20;
/** So that one large chunk does not hold all of its elements at once. */
const PIECE_CHARACTERS = 1 << 16;

/** Yields the wanted elements of a UTF-8 document. Throws an `M2Error` at the first fault, with its line. */
export async function* readElements(
  chunks: Chunks,
  { path, wanted }: XmlOptions,
): AsyncGenerator<XmlElement> {
  const reader = openReader(path, (name) => wanted.some((each) => isNamed(name, each)));
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Uint8Array) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw reader.refusal('the text from here on is not UTF-8');
    }
  };
  for await (const chunk of chunks) {
    const text = typeof chunk === 'string' ? chunk : decode(chunk);
    for (let at = 0; at < text.length; at += PIECE_CHARACTERS)
      yield* reader.write(text.slice(at, at + PIECE_CHARACTERS));
  }
  reader.end();
  decode();
}

/** The root element of a document that is small enough to hold. */
export function parseXml(text: string, path: string): XmlElement {
  const reader = openReader(path, () => true);
  const [root] = reader.write(text);
  reader.end();
  if (!root) throw reader.refusal('there is no element');
  return root;
}

function openReader(path: string, isWanted: (name: string) => boolean) {
  const parser = sax.parser(true, { position: true, strictEntities: true } as sax.SAXOptions);
  const kept: OpenElement[] = [];
  const open: string[] = [];
  let finished: XmlElement[] = [];
  let [line, keptFrom, hasRoot, endsWithReturn] = [1, 0, false, false];
  const refusal = (problem: string, remedy = 'Get the file again, or correct it.') =>
    new M2Error('refused', `${path}:${parser.line + 1}: ${problem}`, { remedy });
  const addText = (text: string) => kept.at(-1)?.children.push(text);
  const refuseEntities = (declaration: string) => {
    if (/^ENTITY|<!ENTITY/.test(declaration))
      throw refusal(
        'the document declares an entity, which could expand without bound',
        'Write its text out.',
      );
  };

  parser.onerror = (error) => {
    throw refusal(`this is not well-formed XML: ${error.message.split('\n')[0]}`);
  };
  parser.ondoctype = refuseEntities;
  parser.onsgmldeclaration = refuseEntities;
  parser.ontext = addText;
  parser.oncdata = addText;
  parser.onopentagstart = () => {
    // The character after the name has been read, and may be a line end.
    line = parser.line + (parser.column === 0 ? 0 : 1);
  };
  parser.onopentag = ({ name, attributes }) => {
    hasRoot = true;
    if (open.push(name) > MAX_DEPTH) throw refusal(`elements are nested over ${MAX_DEPTH} deep`);
    if (kept.length === 0 && !isWanted(name)) return;
    if (kept.length === 0) keptFrom = parser.position;
    const element = { name, attributes: attributes as Record<string, string>, children: [], line };
    kept.at(-1)?.children.push(element);
    kept.push(element);
  };
  parser.onclosetag = () => {
    open.pop();
    const element = kept.pop();
    if (element && kept.length === 0) finished.push(element);
  };

  return {
    refusal,
    write(text: string): XmlElement[] {
      // XML reads every line end as LF, and a CRLF may lie across two pieces.
      parser.write((endsWithReturn ? text.replace(/^\n/, '') : text).replace(/\r\n?/g, '\n'));
      endsWithReturn = text.endsWith('\r');
      if (kept[0] && parser.position - keptFrom > MAX_ELEMENT_CHARACTERS)
        throw refusal(`<${kept[0].name}> has over ${MAX_ELEMENT_CHARACTERS} characters`);
      const elements = finished;
      finished = [];
      return elements;
    },
    end(): void {
      if (open.length > 0) throw refusal(`the file is cut short: it ends inside <${open.at(-1)}>`);
      if (!hasRoot) throw refusal('there is no element');
      parser.close();
    },
  };
}
