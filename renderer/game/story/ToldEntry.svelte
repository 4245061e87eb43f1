<!-- @component One entry of the story so far. Each line leads to its source. -->
<script lang="ts">
  import type { StoryEntry } from '#shared/game/story.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import type { LineAbout } from '#shared/search/mentions.ts';
  import { useCore } from '../../core/core.ts';
  import Excerpt from '../../ui/Excerpt.svelte';
  import { takeFocus } from '../../ui/focus.ts';
  import { saveGist, typedGist } from './summing-up.ts';

  interface Props {
    told: StoryEntry;
    dates: string | undefined;
    /** What it says of the person or place that the story is narrowed to. It is empty until that has been read. */
    lines?: readonly LineAbout[];
  }

  const { told, dates, lines }: Props = $props();
  const core = useCore('index', 'journal', 'ledger', 'stage', 'store');
  const { journal, ledger, stage, store } = core;
  const { page, summary, beats, changes } = $derived(told);
  const played = $derived(Date.parse(ledger.summary(page.path).marks.find(({ mark }) => mark.stamp)?.mark.stamp ?? ''));
  const when = $derived([
    dates,
    played && `played ${new Date(played).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`,
  ]);
  const typed = $derived(typedGist(core, page));
  const sighting = $derived(lines?.find(({ isProse }) => isProse) ?? lines?.[0]);
  let isEditing = $state(false);

  const go = (line?: number): void => stage.attempt(() => journal.open(page.path, line ? { line } : { from: 0 }));

  function save({ value }: HTMLInputElement): void {
    if (isEditing && value.trim() !== typed) stage.attempt(() => saveGist(core, page, value));
    isEditing = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    const { currentTarget: field } = event;
    event.preventDefault();
    if (event.key === 'Escape') field.value = typed;
    field.closest('article')?.querySelector<HTMLElement>('[data-line]')?.focus();
  }
</script>

{#snippet line(part: { text: string; line: number } | undefined, kind: string)}
  {#if part?.text}
    <button class={kind} tabindex="-1" data-line onclick={() => go(part.line)}>{unlink(part.text)}</button>
  {/if}
{/snippet}

<article aria-label={page.name}>
  <div class="head">
    <h2>
      <button tabindex="-1" data-line onclick={() => go()}>
        {#if page.number !== null}<span class="number">{page.number}</span>{/if}
        {page.name}
      </button>
    </h2>
    <span class="hint">{when.filter(Boolean).join(' · ')}</span>
    {#if !store.readOnly}
      <button class="link sum" tabindex="-1" onclick={() => (isEditing = true)}>
        {typed ? 'Edit summary' : 'Sum up'}
      </button>
    {/if}
  </div>
  {#if isEditing}
    <input
      class="prose"
      aria-label="Summary of {page.name}"
      placeholder="What happened, in one line?"
      value={typed}
      onblur={({ currentTarget }) => save(currentTarget)}
      {onkeydown}
      {@attach takeFocus}
    />
  {:else if summary}
    <button class="summary" tabindex="-1" data-line onclick={() => go()}>{unlink(summary)}</button>
  {/if}
  {#if lines}
    <div class="sighting">
      {#if sighting}
        <button tabindex="-1" data-line onclick={() => go(sighting.line)}>
          <span class="few-lines"><Excerpt excerpt={sighting.excerpt} /></span>
        </button>
      {/if}
    </div>
  {/if}
  {#each beats as { type, title, question, answer }, index (index)}
    <div class="beat">
      <span class="caption">{type ?? 'Scene'}</span>
      <div>{@render line(title, 'title')}{@render line(question, 'question')}{@render line(answer, 'answer')}</div>
    </div>
  {/each}
  {#if changes.length > 0}
    <ul class="unlisted">
      {#each changes as { words: [before, strong, after = ''], line }, index (index)}
        <li>
          <button tabindex="-1" data-line onclick={() => go(line)}>
            {unlink(before)}<b>{unlink(strong)}</b>{unlink(after)}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</article>

<style>
  article {
    max-width: var(--line-width);
    margin: 0 auto;
    padding: 14px 0 12px;
    font: 15px/1.45 var(--prose);
    overflow-wrap: anywhere;
  }

  :global(article) + article {
    border-top: 1px solid var(--line);
  }

  .head {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 10px;
  }

  h2 {
    font: 600 18px/1.4 var(--prose);
  }

  .number {
    margin-right: 3px;
    color: var(--muted);
    font-weight: 400;
  }

  .hint,
  .sum,
  .caption,
  ul {
    font-family: var(--controls);
  }

  /* It takes no room from the title, and lies over its end while it shows. */
  .sum {
    position: absolute;
    inset: 0 0 auto auto;
    min-height: 24px;
    padding-left: 10px;
    background: var(--paper);
    font-size: 12.5px;
    opacity: 0;
  }

  article:is(:hover, :focus-within) .sum {
    opacity: 1;
  }

  input,
  .summary {
    width: 100%;
    margin: 2px 0 4px;
    font-size: 16px;
  }

  /* Its height is fixed, so that the story stays still as these are read. */
  .sighting {
    display: flex;
    align-items: center;
    height: 2.9em;
    margin: 4px 0 6px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
    color: var(--muted);
    font-size: 14px;
  }

  .sighting button {
    min-height: 24px;
  }

  .sighting span {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .beat {
    display: grid;
    grid-template-columns: 7.4em 1fr;
    align-items: baseline;
    margin-top: 4px;
    font-size: 12px;
  }

  .beat button {
    display: block;
    min-height: 24px;
    font-size: 15px;
  }

  .caption {
    font-size: 10.5px;
  }

  .title {
    font-weight: 600;
  }

  .question {
    color: var(--muted);
    font-style: italic;
  }

  ul {
    margin-top: 4px;
    color: var(--muted);
    font-size: 12.5px;
  }

  li button {
    min-height: 24px;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  [data-line] {
    border-radius: 4px;
  }

  [data-line]:hover {
    color: var(--accent);
  }
</style>
