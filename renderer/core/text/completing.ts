import type { CompletionSource } from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';

const REACH = 200;

/**
 * Offers completions only while `sign` matches the line's text just before the cursor. A source that is merely
 * present costs a second transaction on every key, whatever it answers.
 */
export function completing(sign: RegExp, source: CompletionSource): Extension {
  // CodeMirror may still ask after its editor has been closed.
  const autocomplete: CompletionSource = (context) =>
    context.view?.dom.isConnected === false ? null : source(context);
  const data = [{ autocomplete }];
  return EditorState.languageData.of(({ doc }, position) =>
    sign.test(doc.sliceString(Math.max(doc.lineAt(position).from, position - REACH), position)) ? data : [],
  );
}
