<!-- @component One entry of the story so far. Each line leads to its source. -->
<script lang="ts">
  import type { StoryEntry } from '#shared/game/story.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { useCore } from '../../core/core.ts';
  import { saveGist } from './summing-up.ts';

  const { told, dates }: { told: StoryEntry; dates: string | undefined } = $props();
  const core = useCore('index', 'journal', 'ledger', 'stage', 'store');
  const { journal, ledger, stage, store } = core;
  const { page, summary, beats, changes } = $derived(told);
  const played = $derived(Date.parse(ledger.summary(page.path).marks.find(({ mark }) => mark.stamp)?.mark.stamp ?? ''));
  const when = $derived([
    dates,
    played && `played ${new Date(played).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`,
  ]);
  let isEditing = $state(false);

  const go = (line?: number): void => stage.attempt(() => journal.open(page.path, line ? { line } : { from: 0 }));

  function save({ value }: HTMLInputElement): void {
    if (isEditing && value.trim() !== summary) stage.attempt(() => saveGist(core, page, value));
    isEditing = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    const { currentTarget: field } = event;
    event.preventDefault();
    if (event.key === 'Escape') field.value = summary;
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
        {summary ? 'Edit summary' : 'Sum up'}
      </button>
    {/if}
  </div>
  {#if isEditing}
    <input
      class="prose"
      aria-label="Summary of {page.name}"
      placeholder="What happened, in one line?"
      value={summary}
      onblur={({ currentTarget }) => save(currentTarget)}
      {onkeydown}
      {@attach (field) => field.focus()}
    />
  {:else if summary}
    <p class="summary">{unlink(summary)}</p>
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

  .sum {
    min-height: 24px;
    margin-left: auto;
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
