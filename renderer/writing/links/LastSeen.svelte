<!-- @component On a card: the last line about someone before the entry that is being read. -->
<script lang="ts">
  import { entryDates } from '#shared/game/story.ts';
  import type { Owner, Page } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import Excerpt from '../../ui/Excerpt.svelte';
  import { entryLabel } from './entry-label.ts';
  import { readLinesAbout } from '../../core/lines-about.svelte.ts';

  const { about, from }: { about: Owner; from: Page | undefined } = $props();
  const core = useCore('index', 'ledger', 'mentions', 'stage');
  const { ledger, mentions } = core;

  const limit = $derived(from?.kind === 'entry' ? ledger.directory.position(from.path) : Infinity);
  const last = $derived(
    mentions
      .pagesAbout(about)
      .findLast(({ kind, path }) => kind === 'entry' && ledger.directory.position(path) < limit),
  );
  const linesIn = readLinesAbout(
    core,
    () => about,
    () => (last ? [last] : []),
  );
  const lines = $derived(last ? linesIn(last) : []);
  const line = $derived(lines.findLast(({ isProse }) => isProse) ?? lines.at(-1));
</script>

{#if last}
  <div>
    <p>
      <span class="caption">Last seen</span>
      {last.name} <span class="hint">{entryLabel(last, entryDates(ledger))}</span>
    </p>
    {#if line}<p class="line few-lines"><Excerpt excerpt={line.excerpt} /></p>{/if}
  </div>
{:else if !mentions.isWhole}
  <p class="hint">Looking through the journal…</p>
{:else if from?.kind === 'entry'}
  <p class="hint">Not seen before this entry.</p>
{/if}

<style>
  .caption {
    margin-right: 4px;
  }

  .hint {
    font-size: 12px;
  }

  .line {
    color: var(--muted);
    font: 13.5px/1.45 var(--prose);
  }
</style>
