import { GIST } from '#shared/game/summary.ts';
import { tidy } from '#shared/marks/words.ts';
import type { Page } from '#shared/pages/directory.ts';
import type { Needs } from '../../core/core.ts';
import SumUpForm from './SumUpForm.svelte';

/** Keeps an entry's summary in its front matter. No words take it away. */
export async function saveGist({ index, store }: Needs<'index' | 'store'>, entry: Page, words: string): Promise<void> {
  (await store.load(entry.path)).setFrontMatter([GIST], words.trim() || undefined);
  await index.settle();
}

/** With its asides, which editing must not lose. */
export function typedGist({ ledger }: Needs<'ledger'>, entry: Page): string {
  return tidy(ledger.summary(entry.path).gist ?? '');
}

export function sumUp(core: Needs<'index' | 'ledger' | 'stage' | 'store'>, entry: Page): void {
  const words = typedGist(core, entry);
  core.stage.form(SumUpForm, { name: entry.name, words, onwrite: (typed) => saveGist(core, entry, typed) });
}
