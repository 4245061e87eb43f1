<!-- @component The manual: its contents or a search at the left, and a page at the right. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import type { Host } from '#shared/api.ts';
  import { LONGEST_QUERY, readTerms } from '#shared/search/terms.ts';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { keyLabel } from '../../ui/keys.ts';
  import { useStage } from '../../ui/stage.svelte.ts';
  import Contents from './Contents.svelte';
  import Hits from './Hits.svelte';
  import { targetAt } from './html.ts';
  import Page from './Page.svelte';
  import { IN_ORDER, PAGES } from './pages.ts';
  import { searchOf } from './search.ts';
  import { Trail, type Visit } from './trail.svelte.ts';

  const {
    host,
    earlier,
    onleave,
  }: { host: Host; earlier: readonly Visit[]; onleave: (visits: readonly Visit[]) => void } = $props();
  const stage = useStage();
  const id = $props.id();
  const trail = new Trail(untrack(() => earlier));
  const search = searchOf(IN_ORDER.flatMap(({ path }) => PAGES.get(path) ?? []));
  let field: HTMLInputElement;
  let page: ReturnType<typeof Page>;
  let words = $state('');
  const terms = $derived(readTerms(words));
  const hits = $derived(search(terms));
  const box = new Combobox(id, { items: () => hits, pick: ({ path, anchor }) => go({ path, anchor, terms }) });

  const go = (visit: Visit): void => trail.go(visit, page.scrolled());

  function follow(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href || event.button > 1) return;
    event.preventDefault();
    const target = targetAt(href);
    if (target) go(target);
    else stage.attempt(() => host.call('link.open', { url: href }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, altKey } = event;
    const hasMod = event.ctrlKey || event.metaKey;
    const isInField = event.target === field;
    if (event.isComposing) return;
    if (key === 'Escape' && words) words = '';
    else if (key === 'ArrowLeft' && altKey && !(isInField && words)) trail.back();
    else if (key === 'f' && hasMod) startSearch();
    else {
      // The letter goes on to the field.
      if (/^[\p{L}\p{N}]$/u.test(key) && !hasMod && !altKey && !isInField) startSearch();
      return;
    }
    event.preventDefault();
    if (key === 'Escape' && isInField) page.focus();
  }

  function startSearch(): void {
    field.focus();
    field.select();
  }

  /** The fourth button of a mouse is Back. */
  function onmouseup(event: MouseEvent): void {
    if (event.button !== 3) return;
    event.preventDefault();
    trail.back();
  }

  function leave(): void {
    onleave(trail.leftAt(page.scrolled()));
    stage.closeDialog();
  }
</script>

<svelte:document {onkeydown} {onmouseup} onclick={follow} onauxclick={follow} />

<Dialog title="Manual" size="large" onleave={leave}>
  <div class="manual">
    <div class="side">
      <div class="tools">
        <IconButton
          icon={ArrowLeft}
          label="Back ({keyLabel('Alt-ArrowLeft')})"
          disabled={!trail.canGoBack}
          onclick={() => trail.back()}
        />
        <input
          {...box.field}
          aria-label="Search the manual"
          placeholder="Type to search"
          spellcheck="false"
          maxlength={LONGEST_QUERY}
          bind:this={field}
          bind:value={words}
          oninput={() => box.reset()}
        />
      </div>
      {#if terms.length > 0}<Hits {box} {hits} />{:else}<Contents open={trail.here.path} />{/if}
    </div>
    <Page visit={trail.here} bind:this={page} />
  </div>
</Dialog>

<style>
  /* It reaches to the edges of the dialog, so that each side scrolls its whole height. */
  .manual {
    display: grid;
    grid-template: 100% / minmax(180px, 28%) minmax(0, 1fr);
    height: calc(100% + 28px);
    margin: -6px -24px -22px;
    border-top: 1px solid var(--line);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 14px 10px 10px 14px;
    border-right: 1px solid var(--line);
  }

  .tools {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  input {
    flex: 1;
  }
</style>
