import { protoOf } from '../grpc/proto.js';
import { inputSchemaOf } from '../input.js';
import type { Service } from '../service.js';
import { openApiOf } from './openapi.js';
import type { Reply } from './reply.js';
import { tryPage } from './try-page.js';

export const HEALTH_PATH = '/healthz';

/** The pages that each service has, by path. */
export function builtInPages(service: Service): Map<string, () => Reply> {
  const { name, version, description } = service;
  const text = (body: string, type = 'text/plain') => ({
    body,
    headers: { 'content-type': `${type}; charset=utf-8` },
  });
  const list = () => {
    const methods = service.methodsOn('http').map((method) => ({
      name: method.name,
      description: method.description,
      effect: method.effect ?? 'reads',
      parameters: inputSchemaOf(method),
      example: method.example,
    }));
    return { body: JSON.stringify({ name, version, description, methods }) };
  };
  return new Map<string, () => Reply>([
    [`/v${version}`, list],
    [`/v${version}/`, list],
    [`/v${version}/docs`, tryPage],
    [`/v${version}/openapi.json`, () => ({ body: JSON.stringify(openApiOf(service)) })],
    [`/v${version}/${name}.proto`, () => text(protoOf(service))],
    ['/metrics', () => text(service.metrics(), 'text/plain; version=0.0.4')],
  ]);
}
