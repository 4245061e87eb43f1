/** The floor: CodeMirror with markdown and nothing else, holding the one entry that its address names. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdown } from '@codemirror/lang-markdown';
import { defaultHighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';

const doc = await (await fetch(location.search.slice(1))).text();

new EditorView({
  doc,
  parent: document.body,
  selection: { anchor: doc.length },
  scrollTo: EditorView.scrollIntoView(doc.length, { y: 'center' }),
  extensions: [
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    markdown(),
    syntaxHighlighting(defaultHighlightStyle),
    EditorView.lineWrapping,
  ],
}).focus();
