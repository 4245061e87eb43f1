import { EditorState, StateField } from '@codemirror/state';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rehearseTyping } from './rehearse.ts';

test('a rehearsal types one key at a time below the text, until it is called off', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let text = '';
  const spy = StateField.define({ create: () => null, update: (_, tr) => ((text = tr.newDoc.toString()), null) });

  const stop = rehearseTyping(EditorState.create({ doc: '> **Fact:** Rain', extensions: spy }));
  for (let key = 0; key < 3; key++) vi.advanceTimersToNextTimer();
  stop();
  vi.runAllTimers();
  expect(text).toBe('> **Fact:** Rain\n\nand');
});
