<!-- @component At the head of a note: when it was first and last seen, with whom, and what is still open. -->
<script lang="ts">
  import { entryDates } from '#shared/game/story.ts';
  import type { Page } from '#shared/pages/directory.ts';
  import { hasTemplate } from '#shared/pages/note-kinds.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Words from '../../ui/Words.svelte';
  import { entryLabel } from './entry-label.ts';
  import { readLinesAbout } from '../../core/lines-about.svelte.ts';
  import { stillOpen } from './still-open.ts';

  const MOST_COMPANIONS = 6;

  const { note }: { note: Page } = $props();
  const core = useCore('commands', 'features', 'index', 'ledger', 'mentions', 'panes', 'settings', 'stage');
  const { commands, ledger, mentions, panes, settings } = core;
  const isEmpty = $derived(ledger.summary(note.path).words + ledger.summary(note.path).marks.length === 0);

  const entries = $derived(mentions.pagesAbout(note).filter(({ kind }) => kind === 'entry'));
  const [first, last] = $derived([entries[0], entries.at(-1)]);
  const linesIn = readLinesAbout(
    core,
    () => note,
    () => (first && last ? [...new Set([first, last])] : []),
  );
  const companions = $derived(mentions.seenWith(note).slice(0, MOST_COMPANIONS));
  const open = $derived(ledger.isWhole ? stillOpen(core, ledger.latest(), note) : []);
  const datesOf = $derived(entryDates(ledger));
</script>

{#snippet sighting(title: string, entry: Page, which: 0 | -1)}
  <dt class="caption">{title}</dt>
  <dd>
    <button class="prose" onclick={() => panes.go({ page: entry.path, line: linesIn(entry).at(which)?.line ?? 1 })}>
      {entry.name} <span class="hint">{entryLabel(entry, datesOf)}</span>
    </button>
  </dd>
{/snippet}

<section aria-label="Seen" aria-busy={!mentions.isWhole}>
  {#if last || open.length > 0}
    <dl>
      {#if first && first !== last}
        {#if mentions.isWhole}
          {@render sighting('First seen', first, 0)}
        {:else}
          <dt class="caption">First seen</dt>
          <dd class="hint">Looking through the journal…</dd>
        {/if}
      {/if}
      {#if last}{@render sighting(first === last && mentions.isWhole ? 'Seen in' : 'Last seen', last, -1)}{/if}
      {#if companions.length > 0}
        <dt class="caption">Seen with</dt>
        <dd>
          {#each companions as { page, entries } (page.path)}
            <button
              class="prose"
              title="Together in {counted(entries, 'entry', 'entries')}"
              onclick={() => panes.active.open(page.path)}
            >
              {page.name}
            </button>
          {/each}
        </dd>
      {/if}
      {#if open.length > 0}
        <dt class="caption">Still open</dt>
        <dd>
          {#each open as { text, note, place }, index (index)}
            <button class="prose" onclick={() => panes.go(place)}>
              <Words {text} />
              {#if note}<span class="hint">{note}</span>{/if}
            </button>
          {/each}
        </dd>
      {/if}
    </dl>
  {/if}
  <p>
    {#if last && commands.has('story.open')}
      <button class="link" onclick={() => commands.run('story.open', { page: note })}>Its story</button>
    {/if}
    {#if commands.has('note.describe')}
      <button class="link" onclick={() => commands.run('note.describe', note)}>Kind and names</button>
    {/if}
    {#if isEmpty && hasTemplate(settings.templates, note.noteKind) && commands.has('note.rollDetails')}
      <button class="link" onclick={() => commands.run('note.rollDetails', note)}>Roll its details</button>
    {/if}
    {#if !last}<span class="hint">
        {mentions.isWhole ? 'Not in the journal yet.' : 'Looking through the journal…'}
      </span>{/if}
  </p>
</section>

<style>
  section {
    margin: -6px 0 16px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: 1px 14px;
    margin: 0 0 2px;
  }

  dd,
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 16px;
    margin: 0;
  }

  button {
    min-height: 24px;
    overflow-wrap: anywhere;
  }

  .prose {
    font-size: 15px;
  }

  .prose:hover {
    color: var(--accent);
  }

  .hint,
  .link {
    font: 12.5px var(--controls);
  }

  .prose .hint {
    margin-left: 3px;
  }
</style>
