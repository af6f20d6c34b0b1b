import { M2Error } from '@m2/diagnostics';

/** The same address, with these parameters set. */
export function withParameters(url: string, parameters: Readonly<Record<string, string>>): string {
  const address = new URL(url);
  for (const [name, value] of Object.entries(parameters)) address.searchParams.set(name, value);
  return address.href;
}

/** For a listing that cannot be used as a whole. Its pages so far are not kept for the next import. */
export function badListing(
  url: string,
  problem: string,
  remedy = 'Check the address, or try later.',
): M2Error {
  return new M2Error('refused', `${url.replace(/\?.*/s, '')} ${problem}`, { remedy });
}

/** Call it with each token of a listing. One that comes again would page for ever. */
export function loopGuard(url: string): (token: string) => void {
  const seen = new Set<string>();
  return (token) => {
    if (seen.has(token)) throw badListing(url, 'leads back to a page that it has sent');
    seen.add(token);
  };
}
