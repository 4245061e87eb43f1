import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { ZipFile } from 'yazl';

/** The bytes of the zip that `fill` makes. If `fill` fails, so does the stream. */
export function zipped(fill: (zip: ZipFile, add: AddStream) => Promise<void>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const closed = new AbortController();
  const fail = (error: unknown): void => void output.destroy(error as Error);
  // The reader may not have started yet, and learns of a failure when it does.
  output.on('error', () => {}).on('close', () => closed.abort());
  zip.on('error', fail);
  const add: AddStream = async (name, content, options) => {
    zip.addReadStream(content, name, options);
    await once(content, 'end', { signal: closed.signal }).finally(() => content.destroy());
  };
  fill(zip, add).then(() => zip.end(), fail);
  return output;
}

/** Adds a file, and waits until the zip has taken all of it, so that only one is ever in hand. */
export type AddStream = (
  name: string,
  content: Readable,
  options?: Parameters<ZipFile['addReadStream']>[2],
) => Promise<void>;
