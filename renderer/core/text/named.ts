/** The characters and notes that an editor's page speaks of. It is read when asked, and never on a key. */
import type { EditorState, Text } from '@codemirror/state';
import type { Directory } from '#shared/pages/directory.ts';
import { findMentions, type Mention } from '#shared/pages/mentions/find.ts';
import { Names } from '#shared/pages/mentions/names.ts';

const READ = new WeakMap<Text, { readonly directory: Directory; readonly mentions: readonly Mention[] }>();

export function mentionsOf({ doc }: EditorState, directory: Directory): readonly Mention[] {
  const known = READ.get(doc);
  if (known?.directory === directory) return known.mentions;
  const mentions = findMentions(doc.toString(), Names.of(directory));
  READ.set(doc, { directory, mentions });
  return mentions;
}

/** The mention that `at` is in or beside. */
export function mentionAt(state: EditorState, directory: Directory, at: number): Mention | undefined {
  return mentionsOf(state, directory).find(({ from, to }) => from <= at && at <= to);
}
