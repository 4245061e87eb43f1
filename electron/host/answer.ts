import * as z from 'zod/mini';
import type { Handlers, Requests } from '#shared/api.ts';
import { messageOf } from '#shared/errors.ts';
import { HEAD_START, type CallResult } from '#shared/wire.ts';
import { transferSchemas } from '../transfer/index.ts';
import { headStart } from './head-start.ts';
import { schemas } from './schemas.ts';

const SCHEMAS = new Map<unknown, z.ZodMiniType>(Object.entries({ ...schemas, ...transferSchemas }));

/**
 * The door that every request from a renderer comes through. The handler starts before this first waits, so requests
 * start in the order that they arrived.
 */
export async function answer(handlers: Handlers<Requests>, name: unknown, param: unknown): Promise<CallResult> {
  if (name === HEAD_START) return { value: await headStart((...request) => answer(handlers, ...request)) };
  const schema = SCHEMAS.get(name);
  if (!schema) return { error: 'Sortes does not know that request.' };
  const checked = z.safeParse(schema, param);
  if (!checked.success) {
    const field = checked.error.issues[0]?.path.join('.') || 'parameter';
    return { error: `The request ${String(name)} was refused: its ${field} is not valid.` };
  }
  try {
    const handler = handlers[name as keyof Requests] as (param: unknown) => unknown;
    return { value: await handler(checked.data) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
