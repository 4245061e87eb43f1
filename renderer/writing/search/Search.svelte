<!-- @component Search across the campaign. The arrow keys walk the results while the words keep the keyboard. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Excerpt as Words } from '#shared/search/excerpt.ts';
  import { FACETS, NO_FILTER } from '#shared/search/filters.ts';
  import { holdsAll, LONGEST_QUERY, readTerms } from '#shared/search/terms.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { fold } from '#shared/text/fold.ts';
  import { useCore } from '../../core/core.ts';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Excerpt from '../../ui/Excerpt.svelte';
  import { kindLabel } from '../../ui/page-kinds.ts';
  import type { Finder } from './finder.svelte.ts';

  interface Row {
    readonly kind: 'page' | 'passage' | 'action';
    readonly words: Words;
    readonly note?: string;
    run(): unknown;
  }

  const FILTERS = { kind: 'Kind of mark', character: 'Character', result: 'Result' };

  const { finder, stillTyping }: { finder: Finder; stillTyping: boolean } = $props();
  const { ledger, stage } = useCore('ledger', 'stage');
  const id = $props.id();
  let field: HTMLInputElement;

  onMount(() => {
    // The dialog selects the words, so that typing replaces the last search.
    if (stillTyping) field.setSelectionRange(field.value.length, field.value.length);
    return finder.show();
  });

  const action = (text: string, run: () => unknown): Row => ({ kind: 'action', words: [{ text, marked: false }], run });

  function isSought(name: Words): boolean {
    const terms = readTerms(finder.words);
    return terms.length > 0 && holdsAll(fold(name.map(({ text }) => text).join('')), terms);
  }

  const rows = $derived.by(() => {
    const { found, offered } = finder;
    const rows: Row[] = [];
    if (offered) {
      const named = FACETS.flatMap((facet) => offered[facet] || []).join(' · ');
      rows.push(action(`Show the marks: ${named}`, () => seek('', offered)));
    }
    for (const { path, name, passages, more } of found.pages) {
      const page = ledger.directory.at(path);
      const run = (): void => open(path, isSought(name) ? undefined : passages[0]?.line);
      rows.push({ kind: 'page', words: name, note: page && kindLabel(page), run });
      for (const { line, excerpt } of passages)
        rows.push({ kind: 'passage', words: excerpt, run: () => open(path, line) });
      if (more > 0) rows.push(action(`${figure(more)} more in this page`, () => finder.morePassages(path)));
    }
    const rest = found.total - found.pages.length;
    return rest > 0 ? [...rows, action(counted(rest, 'more page'), () => finder.morePages())] : rows;
  });

  const box = new Combobox(id, {
    items: () => rows,
    pick: (row) => row.run(),
    stopsAtEnds: true,
    settled: () => finder.settled(),
  });

  const isFiltered = $derived(FACETS.some((facet) => finder.filter[facet]));

  const status = $derived.by(() => {
    const { total, lines } = finder.found;
    const pages = counted(total, 'page');
    if (finder.isReading) return total > 0 ? `${pages} so far…` : 'Reading the campaign…';
    if (total > 0) return lines === null ? pages : `${counted(lines, 'mark')} in ${pages}`;
    return (finder.words.trim() || isFiltered) && !finder.isBehind ? 'Nothing found' : '';
  });

  function seek(words: string, filter = finder.filter): void {
    finder.seek(words, filter);
    box.reset();
  }

  function open(path: string, line?: number): void {
    // The dialog's props are gone once it has closed.
    const opener = finder;
    stage.closeDialog();
    stage.attempt(() => opener.open(path, line));
  }

  function onscroll({ currentTarget: results }: Event & { currentTarget: HTMLElement }): void {
    const nearEnd = results.scrollHeight - results.scrollTop < 2 * results.clientHeight && results.scrollTop > 0;
    if (nearEnd && !finder.isBehind && finder.found.total > finder.found.pages.length) finder.morePages();
  }
</script>

<Dialog title="Search" size="medium">
  <div class="stack">
    <input
      class="prose words"
      {...box.field}
      aria-label="Search the campaign"
      placeholder="Words, their beginnings, or “a phrase”"
      spellcheck="false"
      maxlength={LONGEST_QUERY}
      value={finder.words}
      oninput={(event) => seek(event.currentTarget.value)}
      bind:this={field}
    />
    <div class="row">
      {#each FACETS as facet (facet)}
        <select
          aria-label={FILTERS[facet]}
          class={{ set: finder.filter[facet] }}
          value={finder.filter[facet]}
          onchange={(event) => seek(finder.words, { ...finder.filter, [facet]: event.currentTarget.value })}
        >
          <option value="">Any {FILTERS[facet].toLowerCase()}</option>
          {#each finder.choices[facet] as [value, count] (value)}<option {value}>
              {value} ({figure(count)})
            </option>{/each}
        </select>
      {/each}
      {#if isFiltered}<button class="link" onclick={() => seek(finder.words, NO_FILTER)}>Clear</button>{/if}
      <span class="hint" role="status">{status}</span>
    </div>
    {#if finder.failure}<p class="error" role="alert">{finder.failure}</p>{/if}
    <div {...box.list} class="results" aria-label="Found" aria-busy={finder.isBehind} {onscroll}>
      {#each rows as row, index (index)}
        <div {...box.option(index)} class={row.kind}>
          <span><Excerpt excerpt={row.words} /></span>
          {#if row.note}<span class="hint">{row.note}</span>{/if}
        </div>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .words {
    padding: 8px 12px;
    font-size: 18px;
  }

  select {
    width: 10.6em;
    padding: 3px 6px;
    font-size: 13px;
  }

  select.set {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }

  [role='status'] {
    margin-left: auto;
  }

  .results {
    height: min(500px, 100vh - 240px);
    margin: 0 -10px;
    overflow-y: auto;
    contain: strict;
  }

  [role='option'] {
    padding: 4px 10px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .page {
    display: flex;
    align-items: baseline;
    gap: 10px;
    font: 600 16px/1.4 var(--prose);
  }

  .page:not(:first-child) {
    margin-top: 10px;
  }

  .page .hint {
    flex: none;
    font: 12px var(--controls);
  }

  .passage {
    font: 15px/1.45 var(--prose);
  }

  .action {
    color: var(--accent);
    font-size: 13px;
  }
</style>
