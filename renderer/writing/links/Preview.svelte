<!-- @component What a link or a name leads to: the page's opening words, and how a character or note stands. -->
<script lang="ts">
  import { readLine } from '#shared/game/marks.ts';
  import { listingsOf } from '#shared/game/state.ts';
  import { readLink, unlink } from '#shared/markdown/links.ts';
  import { isOwner, type Page } from '#shared/pages/directory.ts';
  import { anchorLine } from '#shared/search/parts.ts';
  import { plainLines } from '#shared/search/plain.ts';
  import { useCore } from '../../core/core.ts';
  import { kindLabel } from '../../ui/page-kinds.ts';
  import { namesFile } from './attachments.svelte.ts';
  import LastSeen from './LastSeen.svelte';
  import { stillOpen } from './still-open.ts';

  const WIDTH = 360;
  const MOST_PARAGRAPHS = 3;
  const MOST_LISTINGS = 6;

  interface Props {
    inner: string;
    page: Page | undefined;
    /** The attachment that it leads to instead. */
    file: string | undefined;
    text: string;
    linkBox: DOMRect;
    /** The page that is being read. */
    from: Page | undefined;
  }

  const { inner, page, file, text, linkBox, from }: Props = $props();
  const core = useCore('features', 'ledger', 'moment');
  const owner = $derived(page && isOwner(page) ? page : undefined);
  const link = $derived(readLink(inner));

  const paragraphs = $derived.by(() => {
    const first = (link.anchor && anchorLine(text, link.anchor)) || 1;
    const source = text.split('\n');
    // An owner's marks say how things began, and its listings say how they are.
    const isSetUp = (index: number): boolean => owner !== undefined && !!readLine(source[index] ?? '');
    return plainLines(text)
      .filter((line, index) => index >= first - 1 && line && line !== page?.name && !isSetUp(index))
      .slice(0, MOST_PARAGRAPHS);
  });

  const items = $derived(owner ? stillOpen(core, core.moment.state, owner) : []);
  const open = $derived(items.map(({ text, note }) => (note ? `${text} (${note})` : text)));
  const listings = $derived(
    (owner ? listingsOf(core.moment.state, owner, core.ledger) : [])
      .filter(({ lines }) => !lines.every((line) => items.some(({ text }) => line.startsWith(text))))
      .slice(0, MOST_LISTINGS),
  );

  /** A figure stays on the line of its name. */
  const listed = (lines: readonly string[]): string =>
    unlink(lines.slice(0, 12).join(' · ')).replace(/: (?=[\d−])/g, ':\u00a0');

  const below = $derived(linkBox.top < innerHeight / 2);
</script>

<div
  role="tooltip"
  style:max-width="{WIDTH}px"
  style:left="{Math.max(8, Math.min(linkBox.left, innerWidth - WIDTH - 8))}px"
  style:top={below ? `${linkBox.bottom + 4}px` : undefined}
  style:bottom={below ? undefined : `${innerHeight - linkBox.top + 4}px`}
>
  <p class="name">{page?.name ?? link.target} <span class="hint">{page && kindLabel(page)}</span></p>
  {#each paragraphs as paragraph, index (index)}<p class="words few-lines">{paragraph.slice(0, 400)}</p>{/each}
  {#if open.length > 0}
    <p class="few-lines"><span class="caption">Still open</span> {unlink(open.join(' · '))}</p>
  {/if}
  {#if owner}<LastSeen about={owner} {from} />{/if}
  {#each listings as { title, lines } (title)}
    <p class="few-lines"><span class="caption">{title}</span> {listed(lines)}</p>
  {/each}
  {#if file}
    <p class="hint">Follow the link to show {file} in its folder.</p>
  {:else if !page && namesFile(inner)}
    <p class="hint">No file in this campaign has this name.</p>
  {:else if !page}
    <p class="hint">No page yet. Follow the link to make one.</p>
  {:else if !owner && paragraphs.length === 0}
    <p class="hint">Nothing is written here yet.</p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 20;
    display: grid;
    align-content: start;
    gap: 6px;
    max-height: calc(50vh - 40px);
    padding: 12px 16px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: var(--shadow);
    font: 13px/1.45 var(--controls);
    overflow-wrap: anywhere;
  }

  .name {
    font: 600 17px/1.3 var(--prose);
  }

  .name .hint {
    margin-left: 4px;
    font: 12px var(--controls);
  }

  .words {
    font: 14.5px/1.45 var(--prose);
  }

  .caption {
    margin-right: 4px;
  }
</style>
