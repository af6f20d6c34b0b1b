import { type Document, parseDocument, YAMLParseError } from 'yaml';

const CONFLICT = /^<{7} /m;

/**
 * Every scalar is text, or the release 2027.10 and the tag 20E05 would be numbers. The first of `errors` is the one
 * to report, with no place in its message.
 */
export function parseYaml(text: string): Document.Parsed {
  const document = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
  const conflict = text.search(CONFLICT);
  if (conflict >= 0)
    document.errors.unshift(
      new YAMLParseError(
        [conflict, conflict + 7],
        'UNEXPECTED_TOKEN',
        'it holds an unresolved merge conflict',
      ),
    );
  return document;
}
