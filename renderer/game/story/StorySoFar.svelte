<!-- @component The story so far, beside the journal. It opens on the latest entries, and draws earlier ones as it is scrolled. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { flushSync, onMount, tick, untrack } from 'svelte';
  import { entriesOf, entryDates, tellEntry, type Strand } from '#shared/game/story.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { readLinesAbout } from '../../core/lines-about.svelte.ts';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { keyOfStrand, strandsLike, strandsOf } from './strands.ts';
  import ToldEntry from './ToldEntry.svelte';

  const A_SCREENFUL = 12;
  /** In pixels from either end. */
  const NEAR = 600;

  type Props = {
    strand?: Strand;
    /** Is handed what gives the keyboard back to the story. */
    onready: (resume: () => void) => void;
  };

  let { strand, onready }: Props = $props();
  const core = useCore('index', 'ledger', 'mentions', 'panes', 'stage');
  const { ledger, mentions, panes } = core;
  const id = $props.id();

  let frame: HTMLElement;
  let field: HTMLInputElement;
  let lastFocused: HTMLElement | undefined;
  let typed = $state('');
  /** How many entries are left out at the end, and how many are drawn before those. */
  let skipped = $state(0);
  let drawn = $state(A_SCREENFUL);

  const strands = $derived(strandsOf(ledger.latest(), ledger.directory));
  const chosen = $derived(strand && strands.find((each) => strand && keyOfStrand(each.strand) === keyOfStrand(strand)));
  const offered = $derived(strandsLike(typed, strands));
  const entries = $derived(entriesOf(ledger, chosen?.strand, (page) => mentions.pagesAbout(page)));
  const first = $derived(Math.max(0, entries.length - skipped - drawn));
  const shown = $derived(entries.slice(first, entries.length - skipped));
  const datesOf = $derived(entryDates(ledger));
  const about = $derived(chosen && 'page' in chosen.strand ? chosen.strand.page : undefined);
  const linesIn = readLinesAbout(
    core,
    () => about,
    () => shown,
  );

  const box = new Combobox(id, { items: () => offered, pick: (item) => narrow(item.strand), onkey });

  onMount(() => {
    field.focus();
    toEnd();
    onready(() => (lastFocused?.isConnected ? lastFocused : field).focus());
  });

  // Entries come late while names are being read. A reader at the end stays there, and a pane with room is filled.
  $effect.pre(() => {
    void shown;
    const wasAtEnd = untrack(() => skipped === 0 && frame?.scrollHeight - frame?.scrollTop <= frame?.clientHeight + 1);
    void tick().then(() => {
      if (!frame?.clientHeight) return;
      if (wasAtEnd) frame.scrollTo(0, frame.scrollHeight);
      if (frame.scrollHeight <= frame.clientHeight) drawMore();
    });
  });

  function toEnd(): void {
    [skipped, drawn] = [0, A_SCREENFUL];
    void tick().then(() => frame?.scrollTo(0, frame.scrollHeight));
  }

  function toStart(): void {
    [skipped, drawn] = [Math.max(0, entries.length - A_SCREENFUL), A_SCREENFUL];
    flushSync();
    frame.scrollTo(0, 0);
  }

  function narrow(to: Strand | undefined): void {
    [strand, typed] = [to, ''];
    box.reset();
    field.focus();
    toEnd();
  }

  /** With nothing typed, the keys move through the story. */
  function onkey({ key }: KeyboardEvent): boolean {
    if (key === 'Escape') (typed ? () => (typed = '') : () => panes.closeBeside())();
    else if (typed) return false;
    else if (key === 'Backspace') narrow(undefined);
    else if (key === 'Home') toStart();
    else if (key === 'End') toEnd();
    else if (key === 'PageUp' || key === 'PageDown')
      frame.scrollBy(0, frame.clientHeight * (key === 'PageUp' ? -0.85 : 0.85));
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      inSight()
        .at(key === 'ArrowUp' ? -1 : 0)
        ?.focus();
    else return false;
    return true;
  }

  const lines = (): HTMLElement[] => [...frame.querySelectorAll<HTMLElement>('[data-line]')];

  function inSight(): HTMLElement[] {
    const { top, bottom } = frame.getBoundingClientRect();
    return lines().filter((line) => {
      const box = line.getBoundingClientRect();
      return box.top >= top && box.bottom <= bottom;
    });
  }

  function walk(event: KeyboardEvent): void {
    const at = lines().indexOf(event.target as HTMLElement);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (at < 0 || !(step || /^(?:Escape|Home|End|Page)/.test(event.key))) return;
    event.preventDefault();
    (step ? lines()[at + step] : field)?.focus();
    if (!step && event.key !== 'Escape') onkey(event);
  }

  function drawMore(): void {
    const below = frame.scrollHeight - frame.scrollTop;
    if (skipped > 0 && below - frame.clientHeight < NEAR) {
      const more = Math.min(skipped, A_SCREENFUL);
      [skipped, drawn] = [skipped - more, drawn + more];
    } else if (first > 0 && frame.scrollTop < NEAR) {
      drawn += A_SCREENFUL;
      flushSync();
      frame.scrollTo(0, frame.scrollHeight - below);
    }
  }
</script>

<div class="story" data-region onfocusin={({ target }) => (lastFocused = target as HTMLElement)}>
  <div class="narrowing">
    {#if chosen}
      <span class="chosen">
        <span class="prose">{chosen.name}</span>
        <IconButton icon={X} label="Show the whole story" onclick={() => narrow(undefined)} />
      </span>
    {/if}
    <input
      {...box.field}
      aria-label="Narrow the story"
      placeholder={chosen ? 'Another…' : 'Narrow to a thread, a person or a place'}
      spellcheck="false"
      bind:value={typed}
      bind:this={field}
    />
    <span class="hint" role="status">{counted(entries.length, 'entry', 'entries')}</span>
    {#if offered.length > 0}
      <div {...box.list} class="offered" aria-label="Threads, people and places">
        {#each offered as { name, note }, index (index)}
          <div {...box.option(index)}><span class="prose">{name}</span><span class="hint">{note}</span></div>
        {/each}
      </div>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
  <div
    class="frame"
    role="region"
    aria-label="The story so far"
    tabindex="0"
    bind:this={frame}
    onscroll={drawMore}
    onkeydown={walk}
  >
    {#if first > 0}<button class="link" onclick={toStart}>From the beginning</button>{/if}
    {#each shown as page (page.path)}
      <ToldEntry told={tellEntry(ledger, page, chosen?.strand)} dates={datesOf(page)} lines={about && linesIn(page)} />
    {:else}
      <p class="hint">
        {about && !mentions.isWhole ? 'Looking through the journal…' : 'No entry tells of this yet.'}
      </p>
    {/each}
  </div>
</div>

<style>
  .story {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--paper);
  }

  .narrowing {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 12px 24px 10px;
    white-space: nowrap;
  }

  input {
    flex: 1;
    min-width: 6em;
  }

  .chosen {
    display: flex;
    align-items: center;
    min-width: 0;
    padding: 2px 2px 2px 10px;
    border-radius: var(--radius);
    background: var(--wash);
    color: var(--accent);
  }

  .prose {
    overflow: hidden;
    font-size: 15px;
    text-overflow: ellipsis;
  }

  .offered {
    position: absolute;
    z-index: 2;
    inset: 100% 24px auto;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }

  .offered > div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    padding: 4px 8px;
    border-radius: 6px;
    cursor: pointer;
  }

  .offered > :global([aria-selected='true']) {
    background: var(--wash);
  }

  .frame {
    flex: 1;
    min-height: 0;
    padding: 4px 24px 24px;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -3px;
  }
</style>
