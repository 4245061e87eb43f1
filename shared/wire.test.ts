import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromFrames, toFrames, type Call } from './wire.ts';

function carry(...calls: Call[]) {
  const received: Call[] = [];
  const feed = fromFrames<Call>((call) => received.push(call));
  for (const frame of calls.flatMap(toFrames)) feed(frame);
  return received;
}

test('text and bytes arrive as they were sent, each with its own message', () => {
  const content = fc.oneof(fc.string({ unit: 'binary' }), fc.uint8Array());
  const param = fc.record({ files: fc.array(fc.record({ content })), loose: fc.array(content), content });
  fc.assert(
    fc.property(fc.array(param, { maxLength: 4 }), (params) => {
      const calls = params.map((param, id) => ({ id, name: 'campaign.give', param }));
      expect(carry(...calls)).toEqual(calls);
    }),
  );
});

test('a Node Buffer travels as a binary frame, not as a list of numbers', () => {
  const bytes = Buffer.from('PNG');
  expect(toFrames({ id: 1, value: bytes })).toEqual([bytes, '{"id":1,"value":{"$bytes":0}}']);
});

test('half of a surrogate pair survives, since an edit may end between the two', () => {
  const [json] = toFrames({ id: 1, name: 'page.sync', param: '\ud83c' });
  expect(JSON.parse(Buffer.from(json as string).toString()).param).toBe('\ud83c');
});
