<!-- @component Under a note's own text: each line of the journal about it, in order. -->
<script lang="ts">
  import { entryDates } from '#shared/game/story.ts';
  import type { Page } from '#shared/pages/directory.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { entryLabel } from './entry-label.ts';
  import LinesAbout from './LinesAbout.svelte';

  const AT_A_TIME = 12;
  const FEW_LINES = 8;

  const { note }: { note: Page } = $props();
  const { ledger, mentions } = useCore('ledger', 'mentions');
  const entries = $derived(mentions.pagesAbout(note).filter(({ kind }) => kind === 'entry'));
  const datesOf = $derived(entryDates(ledger));

  /** How many entries are shown from the beginning. The latest always are, and the rest fold between. */
  let opening = $state(1);
  const folded = $derived(Math.max(0, entries.length - opening - AT_A_TIME));
</script>

{#snippet lines(pages: readonly Page[])}
  <LinesAbout about={note} {pages} few={FEW_LINES} noteOn={(entry) => entryLabel(entry, datesOf)} />
{/snippet}

{#if entries.length > 0}
  <section class="stack" aria-label="In the journal">
    <h2 class="caption">In the journal</h2>
    {@render lines(entries.slice(0, opening))}
    {#if folded > 0}
      <button class="link show-more" onclick={() => (opening += AT_A_TIME)}>
        {counted(folded, 'entry', 'entries')} between
      </button>
    {/if}
    {#if entries.length > opening}{@render lines(entries.slice(opening + folded))}{/if}
  </section>
{/if}

<style>
  /* It takes the place of the room that is left under the text. */
  section {
    --excerpt-size: 15px;
    position: relative;
    align-content: start;
    min-height: var(--room-below);
    margin-top: calc(56px - var(--room-below));
    padding: 14px 0 60px;
    border-top: 1px solid var(--line);
  }

  .show-more {
    align-self: start;
    justify-self: start;
  }
</style>
