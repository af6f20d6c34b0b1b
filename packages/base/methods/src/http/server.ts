import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { quote } from '@m2/text';
import { type Address, cannotListen, formatAddress, isLoopback, LOOPBACK } from '../address.js';
import { ApiError } from '../errors.js';
import type { Call, Protocol } from '../method.js';
import { refuseUnguarded, type Service } from '../service.js';
import { builtInPages, HEALTH_PATH } from './built-in.js';
import { checkHost, checkOrigin } from './origin.js';
import { errorReply, type Reply, send } from './reply.js';
import { HttpCall, parseBody, parseQuery, readBody } from './request.js';

export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly call: Call;
  /** Reads the body, within the service's limit. */
  json(): Promise<unknown>;
  /** Reads the body as it is, or throws `too_large`. */
  bytes(limit: number): Promise<Buffer>;
}

/** Something more on the same port, behind the same rate limit. */
export interface Mount {
  /** For logs and metrics. */
  readonly name: string;
  /** Without a path, it gets each request that nothing else takes. */
  readonly path?: string;
  /** Defaults to `http`. For `mcp`, the Host header is checked on any address. */
  readonly protocol?: Protocol;
  /** Returns nothing when it has answered through `response`. */
  handle(exchange: Exchange): Promise<Reply | undefined>;
}

export interface HttpOptions extends Address {
  readonly mounts?: readonly Mount[] | undefined;
  /** Names under which the server is reached, beside `localhost` and IP addresses. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Other sites whose pages may call it, such as `https://example.org`. */
  readonly allowedOrigins?: readonly string[] | undefined;
}

export interface HttpServer {
  /** Without a slash at the end. */
  readonly url: string;
  /** Takes no new request, and lets those under way end, for 10 seconds unless told otherwise. */
  close(graceMs?: number): Promise<void>;
}

const PREFLIGHT: Reply = {
  status: 204,
  body: '',
  headers: { allow: 'GET, HEAD, POST', 'access-control-allow-headers': '*, authorization' },
};

export async function serveHttp(service: Service, options: HttpOptions = {}): Promise<HttpServer> {
  const { host = LOOPBACK, port = 0 } = options;
  const reachedFromAfar = !isLoopback(host) || service.behindProxy || options.allowedHosts?.length;
  if (reachedFromAfar) refuseUnguarded(service, 'http', 'mcp');
  const answer = answerer(service, host, options);
  let stopping = false;
  const server = createServer(
    { requestTimeout: 30_000, keepAliveTimeout: 65_000 },
    async (request, response) => {
      const reply = await answer(request, response).catch(errorReply);
      if (response.headersSent) return void (reply && response.destroy());
      if (stopping) response.setHeader('connection', 'close');
      if (reply) send(request, response, reply);
    },
  );
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw cannotListen(error, host, port);
  });

  return {
    url: `http://${formatAddress(host, (server.address() as AddressInfo).port)}`,
    async close(graceMs = 10_000) {
      stopping = true;
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
      clearInterval(sweep);
    },
  };
}

function answerer(service: Service, host: string, options: HttpOptions) {
  const { mounts = [], allowedOrigins = [] } = options;
  const allowedHosts = [host, ...(options.allowedHosts ?? [])].map((name) => name.toLowerCase());
  const hostsAreKnown = isLoopback(host) || allowedHosts.length > 1;
  const prefix = `/v${service.version}/`;
  const methods = new Set(service.methodsOn('http').map(({ name }) => name));
  const pages = builtInPages(service);
  const fallback = mounts.find(({ path }) => path === undefined);

  async function callMethod(name: string, query: string, request: IncomingMessage, call: HttpCall) {
    const method = service.method(name, 'http');
    const reads = (method.effect ?? 'reads') === 'reads';
    let input: unknown;
    if (request.method === 'POST') {
      call.body = await readBody(request, service.maxBodyBytes);
      if (query && call.body.length > 0)
        throw new ApiError('invalid', 'a POST has its parameters in the body or in the query, not in both');
      input = query ? parseQuery(method, query) : parseBody(call.body);
    } else if (reads && (request.method === 'GET' || request.method === 'HEAD')) {
      input = parseQuery(method, query);
    } else {
      throw new ApiError('wrong_http_method', `${name} takes ${reads ? 'GET or POST' : 'only POST'}`);
    }
    return { body: await service.call(method, input, call) };
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<Reply | undefined> => {
    const { url = '/' } = request;
    const mark = url.indexOf('?');
    const [path, query] = mark < 0 ? [url, ''] : [url.slice(0, mark), url.slice(mark + 1)];
    // A probe knows no name for the server, and must not be turned away when others are.
    if (path === HEALTH_PATH) return { body: '{"status":"ok"}' };

    const page = pages.get(path);
    const name = !page && path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
    const mount =
      page || name !== undefined ? undefined : (mounts.find((it) => it.path === path) ?? fallback);
    const call = new HttpCall(service, mount?.protocol ?? 'http', request, response);
    const label = mount?.name ?? (name !== undefined && methods.has(name) ? name : 'other');
    return service.record(label, call, async () => {
      service.admit(call.client);
      if (hostsAreKnown || call.protocol === 'mcp') checkHost(request, allowedHosts);
      const origin = checkOrigin(request, allowedOrigins);
      if (allowedOrigins.length > 0) response.setHeader('vary', 'origin');
      if (origin) response.setHeader('access-control-allow-origin', origin);
      if (request.method === 'OPTIONS') return PREFLIGHT;
      if (name !== undefined) return callMethod(name, query, request, call);
      if (page) return page();
      const json = async () => parseBody(await readBody(request, service.maxBodyBytes));
      const bytes = (limit: number) => readBody(request, limit);
      if (mount) return mount.handle({ request, response, call, json, bytes });
      if (path === '/') return { status: 302, headers: { location: `${prefix}docs` }, body: '' };
      throw new ApiError('not_found', `there is nothing at ${quote(path)}`, {
        remedy: `GET /v${service.version} lists the methods.`,
      });
    });
  };
}
