<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import { mentionedIn } from '#shared/pages/mentions/find.ts';
  import { Names } from '#shared/pages/mentions/names.ts';
  import { useCore } from '../../core/core.ts';
  import type { RecapItem } from '../../core/feature.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Words from '../../ui/Words.svelte';
  import { lastWords, recapOf } from './recap.ts';

  const { close }: { close: () => void } = $props();
  const { commands, features, index, journal, ledger, moment, panes, settings, stage } = useCore(
    'commands',
    'features',
    'index',
    'journal',
    'ledger',
    'moment',
    'panes',
    'settings',
    'stage',
  );

  const recap = $derived(recapOf(ledger, features.recapParts, moment.asOf));
  const path = $derived(recap?.entry.path);
  const beat = $derived(settings.isOn('beats') ? recap?.beat : undefined);
  let text = $state('');
  const ending = $derived(lastWords(text));
  const met = $derived(mentionedIn(text, Names.of(ledger.owners)));

  $effect(() => {
    const wanted = path;
    untrack(() => stage.attempt(() => readEnding(wanted)));
  });

  async function readEnding(wanted: string | undefined): Promise<void> {
    await index.settle();
    const [page] = await index.read(wanted ? [wanted] : []);
    if (wanted !== path) return;
    text = page?.text ?? '';
    stage.announce(`Previously: ${ending}`);
    // The page has just lost some of its height, and the cursor must stay in sight.
    await tick();
    journal.view.dispatch({ effects: EditorView.scrollIntoView(journal.view.state.selection.main, { yMargin: 60 }) });
  }

  function dismiss(): void {
    close();
    panes.focus();
  }
</script>

{#snippet list(title: string, items: readonly RecapItem[])}
  {#if items.length > 0}
    <div>
      <h3 class="caption">{title}</h3>
      <ul class="unlisted" aria-label={title}>
        {#each items as { text, note, place }, position (position)}
          <li>
            <button class="prose" onclick={() => panes.go(place)}>
              <Words {text} />
              {#if note}<span class="hint">{note}</span>{/if}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
{/snippet}

<section aria-label="Previously" data-region>
  <div class="head">
    <h2>Previously…</h2>
    <span class="hint">{recap ? `in “${recap.entry.name}”` : 'Nothing yet. This tells of your last entry.'}</span>
    <button class="button small" onclick={() => commands.run('recap.next')}>
      Start the next entry <kbd aria-hidden="true">{commands.keyLabel('recap.next')}</kbd>
    </button>
    <IconButton icon={X} label="Close Previously" onclick={dismiss} />
  </div>
  {#if recap}
    <div class="told">
      <div class="ending">
        {#if ending}<p class="prose">{ending}</p>{/if}
        {#if beat}
          <button class="prose" onclick={() => panes.go(beat.place)}>
            <span class="caption type">{beat.type}</span>
            <b><Words text={beat.title} /></b>
            <i><Words text={beat.question ?? ''} /></i>
            <Words text={beat.answer ?? ''} />
          </button>
        {/if}
        {@render list('You noted', recap.notes)}
      </div>
      {@render list('Still open', recap.open)}
      {@render list('What changed', recap.changed)}
      {#if met.length > 0}
        <div>
          <h3 class="caption">Who and where</h3>
          <ul class="unlisted" aria-label="Who and where">
            {#each met as { path, name } (path)}
              <li><button class="prose link" onclick={() => journal.open(path)}>{name}</button></li>
            {/each}
          </ul>
        </div>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    max-height: 46vh;
    padding: 12px 26px 16px;
    overflow: auto;
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--panel) 55%, var(--paper));
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  h2 {
    font: italic 600 19px var(--prose);
  }

  .head .hint {
    flex: 1;
    overflow: hidden;
    padding-top: 3px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .told {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 24px;
    margin-top: 8px;
  }

  .told > * {
    flex: 1 1 7em;
    max-width: max-content;
    padding-right: 1.5vw;
    overflow-wrap: anywhere;
  }

  .told > .ending {
    display: grid;
    flex-basis: 100%;
    justify-items: start;
    gap: 8px;
    max-width: none;
  }

  .prose {
    min-height: 24px;
    border-radius: 4px;
    font-size: 15px;
  }

  /* An item that runs on is set in, so that it is not read as two. */
  li .prose {
    padding-left: 0.8em;
    text-indent: -0.8em;
  }

  button.prose:hover {
    color: var(--accent);
  }

  .prose .hint {
    margin-left: 3px;
    line-height: 1;
    font-family: var(--controls);
    white-space: nowrap;
  }

  b {
    margin: 0 4px;
    font-weight: 600;
  }

  .type {
    color: var(--accent);
  }
</style>
