import { posix } from 'node:path';
import type { Snapshot } from '@m2/ingest';
import { type LatexDocument, readLatex, SourceFolder } from '@m2/latex';

/** Changes a file before it is read, and keeps each line on its line. */
type Rewrite = (text: string, path: string) => string;

/** A document can name any path, and is given only the snapshot's. */
class SnapshotFolder extends SourceFolder {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly top: string,
    private readonly rewrite: Rewrite,
  ) {
    super(snapshot.folder);
  }

  override find(names: readonly string[]) {
    return names
      .flatMap((name) => [posix.join(this.top, name), posix.normalize(name)])
      .find((path) => this.snapshot.has(path));
  }

  override read(path: string) {
    return { path, text: this.rewrite(this.snapshot.text(path), path) };
  }
}

/** Reads a LaTeX document of a snapshot. Its places have paths from the snapshot's top. */
export function readDocument(snapshot: Snapshot, entry: string, rewrite: Rewrite): LatexDocument {
  if (!snapshot.has(entry)) snapshot.refuse(entry, 1, 'the source lacks this file');
  return readLatex(new SnapshotFolder(snapshot, posix.dirname(entry), rewrite), entry);
}

/** Puts definitions after a document's own, where they replace them. */
export function withDefinitions(text: string, definitions: string): string {
  return text.replace(
    /^([^%\n]*?)\\begin\s*\{document\}/m,
    (found) => found + definitions.replace(/\s*\n\s*/g, ''),
  );
}
