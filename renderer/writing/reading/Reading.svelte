<!-- @component The story as a book, over the whole window. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { Style } from '#shared/export/options.ts';
  import { chapterName, chapterOf } from '#shared/pages/chapters.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import StaleFigures from '../../core/StaleFigures.svelte';
  import Choice from '../../ui/Choice.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import './reading.css';
  import { Scroll, type Leaf } from './scroll.svelte.ts';

  const MARKS: readonly { value: Style; label: string }[] = [
    { value: 'full', label: 'Full' },
    { value: 'answers', label: 'Brief' },
    { value: 'story', label: 'Hidden' },
  ];

  const core = useCore('commands', 'index', 'journal', 'ledger', 'memory', 'settings', 'stage');
  const { commands, journal, memory, settings, stage } = core;
  const remembered = (): Style => memory.get<Style>('reading.marks', 'answers');

  let dialog: HTMLDialogElement;
  let frame: HTMLElement;
  const scroll = new Scroll(core, remembered(), () => frame);
  const { entries } = scroll;

  onMount(() => {
    dialog.showModal();
    frame.focus();
    const open = entries.findIndex(({ path }) => path === journal.path);
    const { doc, selection } = journal.view.state;
    // From the end of an entry, where the cursor usually waits, there would be nothing to read.
    const hasMore = open >= 0 && doc.sliceString(selection.main.head).trim() !== '';
    stage.attempt(() => scroll.goTo(open, hasMore ? doc.lineAt(selection.main.head).number : undefined));
    return () => scroll.close();
  });

  function showMarks(style: Style): Promise<void> {
    memory.set('reading.marks', style);
    return scroll.restyle(style);
  }

  function edit(element?: Element): void {
    const place = scroll.placeOf(element);
    if (!place) return;
    stage.closeDialog();
    stage.attempt(() => journal.open(place.page, { line: place.line }));
  }

  const KEYS: Record<string, () => unknown> = {
    Enter: () => edit(),
    ArrowLeft: () => scroll.goTo(scroll.index - 1),
    ArrowRight: () => scroll.goTo(scroll.index + 1),
    Home: () => scroll.goTo(0),
    End: () => scroll.goTo(entries.length - 1),
    ...Object.fromEntries(MARKS.map(({ value }, index) => [index + 1, () => showMarks(value)])),
  };

  function onkeydown(event: KeyboardEvent): void {
    const isOwnKey = commands.keys.commandsFor(event).some(({ id }) => id === 'reading.open');
    const isPlain = event.target === frame && !event.ctrlKey && !event.metaKey && !event.altKey;
    const act = isOwnKey ? () => stage.closeDialog() : isPlain && KEYS[event.key];
    if (!act) return;
    event.preventDefault();
    stage.attempt(act);
  }

  /** No link leads the window away. One to a footnote scrolls to it. */
  function onclick(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    if (href.startsWith('#')) document.getElementById(href.slice(1))?.scrollIntoView({ block: 'center' });
  }

  function tryElsewhere({ target }: Event, { otherPlaces }: Leaf): void {
    const other = target instanceof HTMLImageElement && otherPlaces.get(target.getAttribute('src') ?? '');
    if (other) target.src = other;
  }

  /** The name of the chapter that an entry opens, if it opens one. */
  function opens({ page, index }: Leaf): string {
    const [chapter, before] = [chapterOf(page), entries[index - 1]];
    return before && chapterOf(before) === chapter ? '' : chapterName(chapter, settings.chapterNames, ': ');
  }
</script>

<dialog bind:this={dialog} aria-label="Read the story" onclose={() => stage.closeDialog()} {onkeydown}>
  <div class="bar top">
    <span class="title one-line">{entries[scroll.index]?.name}</span>
    <Choice
      label="Marks"
      labelled
      options={MARKS.map((option, index) => ({ ...option, note: String(index + 1) }))}
      value={remembered()}
      onchange={(style) => stage.attempt(() => showMarks(style))}
    />
    <button class="button small" onclick={() => edit()}>Edit here ↵</button>
    <IconButton icon={X} label="Close" onclick={() => stage.closeDialog()} />
  </div>
  {#if remembered() === 'full'}
    <StaleFigures
      within={() => [entries]}
      canBeLeft
      onact={() => frame.focus()}
      onupdated={() => scroll.restyle(remembered())}
    />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div
    bind:this={frame}
    class="frame"
    role="document"
    aria-label="The story"
    tabindex="0"
    onscroll={() => stage.attempt(() => scroll.scrolled())}
    ondblclick={({ target }) => edit(target as Element)}
    {onclick}
    onauxclick={onclick}
  >
    <div class="reading">
      {#each scroll.leaves as leaf (leaf)}
        <div data-entry={leaf.index} onerrorcapture={(event) => tryElsewhere(event, leaf)}>
          {#if opens(leaf)}<p class="chapter">{opens(leaf)}</p>{/if}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- An export's markup holds a player's text only as text. -->
          {@html leaf.html}
          {#if leaf.text === null}<p class="hint">This entry cannot be read. Press Enter to see why.</p>{/if}
        </div>
      {/each}
    </div>
  </div>
  <div class="bar bottom">
    <span class="hint count">Entry {figure(scroll.index + 1)} of {figure(entries.length)}</span>
    <input
      type="range"
      aria-label="Entry"
      aria-valuetext={entries[scroll.index]?.name}
      min="0"
      max={entries.length - 1}
      value={scroll.index}
      oninput={({ currentTarget }) => stage.attempt(() => scroll.goTo(currentTarget.valueAsNumber))}
    />
    <span class="hint">← → other entries · Double-click to edit</span>
  </div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    border: 0;
    border-radius: 0;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 18px;
    min-height: 46px;
    padding: 6px 16px 6px 24px;
  }

  .top {
    border-bottom: 1px solid var(--line);
  }

  .bottom {
    border-top: 1px solid var(--line);
  }

  .title {
    flex: 1;
    font: 600 16px var(--prose);
  }

  .count {
    min-width: 10em;
    font-variant-numeric: tabular-nums;
  }

  input {
    flex: 1;
    min-width: 0;
    padding: 0;
    accent-color: var(--accent);
  }

  .frame {
    flex: 1;
    min-height: 0;
    padding: 0 34px;
    overflow: hidden auto;
    outline: none;
    scrollbar-gutter: stable both-edges;
  }
</style>
