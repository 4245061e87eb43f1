import { promisify } from 'node:util';
import { gzip, gzipSync, type ZlibOptions } from 'node:zlib';

/** In characters. Packing this much is quicker than handing it to another thread. */
const SHORT = 4000;

const inAnotherThread = promisify(gzip);

export async function gzipped(text: string, options: ZlibOptions = {}): Promise<Buffer> {
  return text.length <= SHORT ? gzipSync(text, options) : inAnotherThread(text, options);
}
