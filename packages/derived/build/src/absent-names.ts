import { didYouMean } from '@m2/diagnostics';
import { readTextFile, walkFiles } from '@m2/files';

const MAX_BYTES = 64 << 20;

/** Gives the likely remedy for a name that Lean does not have, from what the project's files declare. */
export async function absentNameAdviser(project: string): Promise<(name: string) => string | undefined> {
  const { scanLean } = await import('@m2/lean');
  const namesIn = (path: string) => {
    const read = readTextFile(project, path, MAX_BYTES);
    return read.ok ? scanLean(read.text).declarations.flatMap(({ name }) => name ?? []) : [];
  };
  const lastPart = (name: string) => name.slice(name.lastIndexOf('.') + 1);
  let declared: string[] | undefined;
  return (name) => {
    declared ??= walkFiles(`${project}/`, '.')
      .files.filter((path) => path.endsWith('.lean'))
      .flatMap(namesIn);
    if (declared.includes(name))
      return 'It is written in the project. See that its file is in a library of the lakefile, and compiles.';
    const moved = declared.find((each) => lastPart(each) === lastPart(name));
    return moved ? `Did you mean "${moved}"?` : didYouMean(name, declared);
  };
}
