<script lang="ts">
  import { FRONT_PAGE } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { allSettingsPages, APPEARANCE, THIS_COMPUTERS } from './pages.ts';

  const { page }: { page?: string } = $props();
  const { features, journal, settings, stage, store } = useCore('features', 'journal', 'settings', 'stage', 'store');

  const pages = $derived(allSettingsPages(features));
  let title = $derived(page ?? APPEARANCE.title);
  const shown = $derived(pages.find((each) => each.title === title) ?? APPEARANCE);
  /** Why the page that is shown can change nothing. */
  const refusal = $derived.by(() => {
    if (THIS_COMPUTERS.includes(shown)) return undefined;
    return store.readOnly ? 'This window can look at the campaign but not change it.' : settings.fault;
  });

  function openFrontMatter(): void {
    stage.closeDialog();
    stage.attempt(() => journal.open(FRONT_PAGE, { line: 2 }));
  }
</script>

<Dialog title="Settings" size="large">
  <Tabs label="Settings" tabs={pages.map((each) => each.title)} vertical bind:value={title}>
    {#if refusal}
      <p class="error" role="alert">
        {refusal}
        {#if settings.fault}<button class="link" onclick={openFrontMatter}>Open {FRONT_PAGE}</button>{/if}
      </p>
    {/if}
    <fieldset disabled={refusal !== undefined}>
      {#key shown}<Lazy load={shown.load}>{#snippet children({ default: Page })}<Page />{/snippet}</Lazy>{/key}
    </fieldset>
  </Tabs>
</Dialog>

<style>
  .error {
    margin-bottom: 14px;
  }

  fieldset {
    display: contents;
  }
</style>
