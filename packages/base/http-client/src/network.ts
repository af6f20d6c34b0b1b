import { M2Error } from '@m2/diagnostics';

/** Where requests may go. */
export type Network = 'loopback' | 'any';

/** Decided from the URL alone. A name that merely resolves to this machine does not count. */
export function isLoopback(url: string | URL): boolean {
  return /^(?:localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(new URL(url).hostname);
}

/** Throws unless `url` may be asked. `name` is what the message calls it, since a URL may hold a secret. */
export function checkUrl(url: string, network: Network, name: string): void {
  const refuse = (problem: string) => new M2Error('refused', `${name} ${problem}`);
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol)) throw refuse('is not an http or https URL');
  if (parsed.username || parsed.password) throw refuse('may not hold a user or a password');
  if (isLoopback(parsed)) return;
  if (network === 'loopback') throw refuse('must be on this machine: localhost, 127.0.0.1 or [::1]');
  if (parsed.protocol !== 'https:') throw refuse('must use https, since it is on another machine');
}
