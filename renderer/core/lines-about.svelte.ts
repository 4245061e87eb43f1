import { untrack } from 'svelte';
import { isOwner, type Page } from '#shared/pages/directory.ts';
import type { LineAbout } from '#shared/search/mentions.ts';
import type { Needs } from './core.ts';

/** Keeps reading what some pages say of another, for as long as the calling component lasts. */
export function readLinesAbout(
  { index, ledger, stage }: Needs<'index' | 'ledger' | 'stage'>,
  about: () => Page | undefined,
  pages: () => readonly Page[],
): (page: Page) => readonly LineAbout[] {
  const paths = $derived(
    pages()
      .map(({ path }) => path)
      .join('\n'),
  );
  const subject = $derived(about());
  let changes = $state(0);
  let read: { readonly of?: string; readonly lines?: ReadonlyMap<string, LineAbout[]> } = $state.raw({});

  $effect(() =>
    index.onText(({ changed }) => changed.some((each) => pages().some(({ path }) => path === each.path)) && changes++),
  );

  $effect(() => {
    const wanted = paths;
    void changes;
    if (!subject || !wanted) return;
    const [page, directory] = [subject, isOwner(subject) ? ledger.owners : ledger.directory];
    let current = true;
    untrack(() =>
      stage.attempt(async () => {
        const [texts, { linesAbout }] = await Promise.all([
          index.read(wanted.split('\n')),
          import('#shared/search/mentions.ts'),
        ]);
        if (!current) return;
        const lines = new Map(texts.map(({ path, text }) => [path, linesAbout(text, page, directory)]));
        read = { of: page.path, lines };
      }),
    );
    return () => (current = false);
  });

  return ({ path }) => (read.of === subject?.path && read.lines?.get(path)) || [];
}
