<!-- @component Tells of totals and dates that a change further up has left behind. Nothing is rewritten unasked. -->
<script lang="ts">
  import Sigma from '@lucide/svelte/icons/sigma';
  import type { CountedMark } from '#shared/game/ledger.ts';
  import { showMark } from '#shared/game/marks.ts';
  import { staleFigures, type StaleFigure } from '#shared/game/stale-figures.ts';
  import type { Mark } from '#shared/game/systems.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import type { Page } from '#shared/pages/directory.ts';
  import Banner from '../ui/Banner.svelte';
  import { useCore } from './core.ts';

  interface Props {
    /** Where to look: runs of pages, each in reading order. */
    within(): readonly (readonly Page[])[];
    /** A new value has it look again. */
    subject?: unknown;
    /** How long the marks must have been still before it looks. */
    restMs?: number;
    withAsides?: boolean;
    canBeLeft?: boolean;
    onact?(): unknown;
    onupdated?(): unknown;
  }

  const PAGES_A_TURN = 20;

  const { within, subject, restMs = 0, withAsides = false, canBeLeft = false, onact, onupdated }: Props = $props();
  const { arranger, ledger, stage, store } = useCore('arranger', 'ledger', 'stage', 'store');
  let found: { stale: StaleFigure; subject: unknown } | undefined = $state.raw();
  let left: readonly string[] = $state.raw([]);
  let isUpdating = $state(false);
  const stale = $derived(found?.subject === subject ? found?.stale : undefined);
  const words = $derived(stale && wordsFor(stale));

  // The search runs in short turns, so that it holds up no key however long the journal is.
  $effect(() => {
    if (!ledger.isWhole) return;
    void [subject, ledger.version];
    const search = everyPage();
    let timer = setTimeout(function turn(): void {
      for (let looked = 0; looked < PAGES_A_TURN; looked++) {
        const { done, value } = search.next();
        const stale = done ? undefined : value.find(({ isPrivate }) => withAsides || !isPrivate);
        if (done || stale) return void (found = stale && { stale, subject });
      }
      timer = setTimeout(turn);
    }, restMs);
    return () => clearTimeout(timer);
  });

  function* everyPage(): Generator<StaleFigure[]> {
    for (const pages of within()) yield* staleFigures(ledger, pages);
  }

  function said(mark: Mark): string {
    const { small, subject, notes = [] } = showMark(mark);
    return unlink(small?.join('') ?? [subject, notes[0]].filter(Boolean).join(', '));
  }

  function wordsFor({ page, mark, right }: StaleFigure): string {
    return `In “${ledger.directory.at(page)?.name}”, “${said(mark)}” should be “${said(right)}”.`;
  }

  const placeOf = ({ page, line, columns }: CountedMark): string => `${page}:${line}:${columns}`;

  function allRight(): Map<string, Mark> {
    const all = [...staleFigures(ledger, ledger.directory.pages)].flat();
    return new Map(all.map((each) => [placeOf(each), each.right]));
  }

  async function update(): Promise<void> {
    onact?.();
    isUpdating = true;
    try {
      let right: Map<string, Mark> | undefined;
      await arranger.rewriteMarks('Updated the totals and dates', (at) => (right ??= allRight()).get(placeOf(at)));
      found = undefined;
      await onupdated?.();
    } finally {
      isUpdating = false;
    }
  }

  function leave(shown: string): void {
    onact?.();
    left = [...left, shown];
  }
</script>

{#if words && !left.includes(words)}
  <Banner icon={Sigma} role="status" label="Old totals">
    <strong>Some lines give totals or dates that no longer add up.</strong>
    {words}
    {#snippet actions()}
      {#if !store.readOnly}
        <button class="button small" type="button" disabled={isUpdating} onclick={() => stage.attempt(update)}>
          Update them
        </button>
      {/if}
      {#if canBeLeft}<button class="button small" onclick={() => leave(words)}>Leave as it is</button>{/if}
    {/snippet}
  </Banner>
{/if}
