<!-- @component One pane: its page's head, the view for that kind of page, and any form that is open there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { AWAITING_DOWNLOAD } from '#shared/errors.ts';
  import { useCore } from '../core/core.ts';
  import { providePane, type Pane } from '../core/panes/pane.svelte.ts';
  import FormSlot from './FormSlot.svelte';
  import Panels from './Panels.svelte';

  const props: { pane: Pane } = $props();
  // svelte-ignore state_referenced_locally
  const pane = providePane(props.pane);
  const { commands, features, panes, stage, store } = useCore('commands', 'features', 'panes', 'stage', 'store');
  const editing = features.editorFor(pane);
  const own = $derived(features.viewFor(pane.page?.kind));
  const Filling = $derived(
    own?.fills && pane === panes.beside && !pane.isAtPlace && !pane.fault ? own.component : undefined,
  );
  const View = $derived((own?.fills ? features.viewFor(undefined) : own)?.component);
  const form = $derived(panes.withForm === pane ? stage.openForm : null);

  $effect.pre(() => {
    const extensions = [commands.keyBindings, editing()];
    void store.readOnly;
    untrack(() => pane.equip(extensions));
  });

  /** A button of the page's head is only passed through: the keyboard goes back to where it was. */
  function onfocusin({ target }: FocusEvent): void {
    if ((target as Element).matches('.cm-content, [data-fault], textarea:not([data-form] *)')) panes.active = pane;
  }
</script>

<div class={['scroller', { filled: Filling }]} data-page-scroller data-region {onfocusin}>
  {#if Filling}<Filling />{/if}
  <div class="page" hidden={Filling !== undefined}>
    {#if pane.page && !Filling}<Panels place="head" />{/if}
    {#if pane.fault?.endsWith(AWAITING_DOWNLOAD)}
      <p class="hint" role="status" tabindex="-1" data-fault>
        This page is not on this computer yet. It opens as soon as it has been downloaded.
      </p>
    {:else if pane.fault}
      <p class="fault" role="alert" tabindex="-1" data-fault>{pane.fault} Sortes leaves the file as it is.</p>
    {/if}
    <div hidden={pane.fault !== null}><View /></div>
    {#if form}{#key form}<FormSlot {form} />{/key}{/if}
    {#if pane.page}<Panels place="foot" />{/if}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    padding: 0 34px;
    overflow: hidden auto;
    background: var(--paper);
    /* No stricter: CodeMirror places its tooltips from the window's corner. */
    contain: size style;
    will-change: scroll-position;
    scrollbar-gutter: stable both-edges;
  }

  .filled {
    padding: 0;
    overflow: hidden;
    scrollbar-gutter: auto;
  }

  .page {
    position: relative;
    max-width: var(--line-width);
    margin: 0 auto;
    padding-top: 24px;
  }

  [data-fault] {
    outline: none;
  }

  .fault {
    padding: 14px 16px;
    border: 1px solid var(--no);
    border-radius: var(--radius);
  }
</style>
