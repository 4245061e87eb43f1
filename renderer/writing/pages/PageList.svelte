<!-- @component A list of pages that draws only the rows in view, so that 5,000 cost no more than 20. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Dots from '../../ui/Dots.svelte';
  import { tick, untrack } from 'svelte';
  import type { Page } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import { usePageActs } from './page-acts.ts';
  import { beatsAmong, groupOf, rowsOf, type Row } from './rows.ts';

  const { pages, isJournal }: { pages: readonly Page[]; isJournal: boolean } = $props();
  const core = useCore('journal', 'ledger', 'memory', 'panes', 'settings', 'stage');
  const { journal, ledger, memory, panes, settings, stage } = core;
  const acts = usePageActs();
  const ROW = 28;
  /** How many rows are drawn until the list has been laid out. */
  const FIRST_ROOM = 8;
  /** However short the window, a list shows this many rows before it scrolls. */
  const LEAST_ROWS = 5;

  let outlined: readonly string[] = $state.raw([]);
  let list: HTMLElement;
  let scrolled = $state(0);
  let box: DOMRectReadOnly | undefined = $state.raw();
  let dragged: Page | null = null;
  let pointedAt = $state('');
  let dropOn: string | null = $state(null);

  const folded = $derived(memory.get<string[]>('folded chapters', []));
  const rows = $derived(
    rowsOf(pages, settings.chapterNames, folded, ({ path }) =>
      outlined.includes(path) ? ledger.summary(path).marks : [],
    ),
  );
  const room = $derived(box ? Math.max(1, Math.floor(box.height / ROW)) : FIRST_ROOM);
  const first = $derived(Math.max(0, Math.min(Math.floor(scrolled / ROW), rows.length - room) - 2));
  const shown = $derived(rows.slice(first, first + room + 5));
  const current = $derived(rows.findIndex((row) => row.key === journal.path));
  /** The list is one Tab stop. */
  const stop = $derived(current >= first && current < first + shown.length ? current : first);

  $effect(() => {
    const [index] = [current, room];
    if (index >= 0) untrack(() => reveal(index));
  });

  // A page that is opened is shown in the list, even if its chapter was folded.
  $effect(() => {
    const { path } = journal;
    untrack(() => {
      const page = pages.find((each) => each.path === path);
      if (page && folded.includes(groupOf(page))) toggleChapter(groupOf(page));
    });
  });

  function reveal(index: number): void {
    if (rows.length <= room) return;
    const top = Math.min(Math.max(scrolled, (index + 1 - room) * ROW), index * ROW);
    if (top === scrolled) return;
    scrolled = top;
    // Scrolling lays the window out, so it waits for the frame that must do that anyway.
    requestAnimationFrame(() => list?.scrollTo(0, top));
  }

  const toggled = (all: readonly string[], one: string): string[] =>
    all.includes(one) ? all.filter((each) => each !== one) : [...all, one];

  const toggleChapter = (chapter: string): void => memory.set('folded chapters', toggled(folded, chapter));

  /** Shift opens a page beside the journal. */
  $effect(() => list.parentElement?.style.setProperty('--least-list', `${Math.min(rows.length, LEAST_ROWS) * ROW}px`));

  function choose(row: Row, { shiftKey }: MouseEvent): void {
    if (row.is === 'chapter') toggleChapter(row.chapter);
    else
      void (shiftKey ? panes.split() : journal).open(row.page.path, row.is === 'beat' ? { line: row.line } : undefined);
  }

  async function focusRow(index: number): Promise<void> {
    const row = Math.max(0, Math.min(index, rows.length - 1));
    reveal(row);
    await tick();
    const button = list.querySelector<HTMLElement>(`[data-row="${row}"]`);
    button?.focus({ preventScroll: true });
    // The list itself may be partly out of sight.
    requestAnimationFrame(() => button?.scrollIntoView({ block: 'nearest' }));
  }

  function onkeydown(event: KeyboardEvent, row: Row, index: number): void {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -room, PageDown: room, Home: -Infinity, End: Infinity }[
      event.key
    ];
    const page = row.is === 'page' ? row.page : null;
    const act = event.altKey
      ? ({ ArrowUp: 'earlier', ArrowDown: 'later' } as const)[event.key]
      : ({ F2: 'rename', Delete: 'trash' } as const)[event.key];
    if (page && act && acts.can(act, page)) {
      stage.attempt(async () => {
        const isLast = pages.length === 1;
        await acts[act](page);
        await tick();
        // The row has gone, and the keyboard with it, unless a form or the player has taken that elsewhere.
        if (document.activeElement !== document.body && !list?.contains(document.activeElement)) return;
        if (isLast) panes.focus();
        else await focusRow(index + (step ?? 0));
      });
    } else if (isJournal && row.is === 'chapter' && act === 'rename') acts.chapters.rename(row.chapter);
    else if (step && !event.altKey) void focusRow(index + step);
    else if (page && isJournal && event.key === (outlined.includes(page.path) ? 'ArrowLeft' : 'ArrowRight')) {
      outlined = toggled(outlined, page.path);
    } else return;
    event.preventDefault();
  }

  function openMenu(event: MouseEvent & { currentTarget: HTMLElement }, row: Row): void {
    event.preventDefault();
    if (row.is === 'page') acts.openMenu(row.page, event.currentTarget);
    else if (isJournal && row.is === 'chapter') acts.chapters.openMenu(row.chapter, event.currentTarget);
  }

  function dragOver(event: DragEvent, row: Row): void {
    if (!dragged || row.is !== 'page') return;
    event.preventDefault();
    dropOn = row.key;
  }

  function drop(row: Row): void {
    const page = dragged;
    if (page && row.is === 'page') stage.attempt(() => acts.moveTo(page, pages.indexOf(row.page)));
    dragged = dropOn = null;
  }
</script>

<div
  class="list"
  bind:this={list}
  bind:contentRect={box}
  onscroll={(event) => (scrolled = event.currentTarget.scrollTop)}
>
  <ul class="unlisted" style:height="{rows.length * ROW}px" style:padding-top="{first * ROW}px">
    {#each shown as row, offset (row.key)}
      {const index = $derived(first + offset)}
      <li
        class={[row.is, { current: index === current, target: dropOn === row.key }]}
        draggable={isJournal && row.is === 'page'}
        ondragstart={() => (dragged = row.is === 'page' ? row.page : null)}
        ondragend={() => (dragged = dropOn = null)}
        ondragover={(event) => dragOver(event, row)}
        ondrop={() => drop(row)}
        onpointerenter={() => (pointedAt = row.key)}
      >
        <button
          class="name"
          data-row={index}
          title={row.text}
          tabindex={index === stop ? 0 : -1}
          aria-current={index === current ? 'page' : undefined}
          aria-expanded={row.is === 'chapter' ? row.isOpen : undefined}
          onclick={(event) => choose(row, event)}
          onkeydown={(event) => onkeydown(event, row, index)}
          oncontextmenu={(event) => openMenu(event, row)}
        >
          {#if row.is === 'chapter'}<ChevronRight size={13} />
          {:else if row.is === 'beat'}<span class="number">{row.label}</span>
          {:else if row.page.number !== null}<span class="number">{row.page.number}</span>{/if}
          <span class="one-line">{row.text}</span>
        </button>
        {#if row.is === 'page' && (row.key === pointedAt || outlined.includes(row.key))}
          {#if isJournal && beatsAmong(ledger.summary(row.key).marks).length > 0}
            <button
              class="tool"
              tabindex="-1"
              aria-label="Outline"
              aria-expanded={outlined.includes(row.key)}
              onclick={() => (outlined = toggled(outlined, row.key))}
            >
              <ChevronRight size={14} />
            </button>
          {/if}
          <button class="tool" tabindex="-1" aria-label="Page menu" onclick={(event) => openMenu(event, row)}>
            <Dots size={14} />
          </button>
        {:else if isJournal && row.is === 'chapter' && row.key === pointedAt}
          <button class="tool" tabindex="-1" aria-label="Chapter menu" onclick={(event) => openMenu(event, row)}>
            <Dots size={14} />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  /* The side panel shares its height among the long lists, and scrolls once they are at their least. */
  :global(section):has(> .list) {
    display: flex;
    flex-direction: column;
    min-height: calc(28px + var(--above-list, 0px) + var(--least-list, 0px));
  }

  .list {
    margin: 0 -8px;
    /* A shared height has a fraction, and a list scrolls by whole pixels, which would clip its last row. */
    padding-bottom: 1px;
    overflow: hidden auto;
    overflow-anchor: none;
  }

  li {
    display: flex;
    height: 28px;
    border-radius: 7px;
  }

  li:hover {
    background: var(--hover);
  }

  li.current {
    background: var(--wash);
    color: var(--accent);
    font-weight: 600;
  }

  .target {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 0 8px;
    border-radius: inherit;
    outline-offset: -2px;
  }

  .number {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .chapter .name {
    gap: 3px;
    padding-left: 4px;
    color: var(--muted);
    font: italic 14px var(--prose);
  }

  .beat .name {
    gap: 6px;
    padding-left: 24px;
    font-size: 13px;
  }

  .tool {
    display: none;
    flex: none;
    place-items: center;
    width: 24px;
    color: var(--muted);
  }

  li:hover .tool,
  .tool[aria-expanded='true'] {
    display: grid;
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }
</style>
