<!-- @component The Links tab: the lines of other pages that link to this one or name it, and those that it does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isOwner } from '#shared/pages/directory.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { mentionsOf } from '../../core/text/named.ts';
  import { kindLabel } from '../../ui/page-kinds.ts';
  import Section from '../../ui/Section.svelte';
  import LinesAbout from './LinesAbout.svelte';

  const PAGES_AT_A_TIME = 20;
  const FEW_LINES = 3;

  const { commands, ledger, mentions, panes } = useCore('commands', 'ledger', 'mentions', 'panes');
  const about = $derived(panes.active.page);
  let wanted = $derived.by(() => (void panes.active.path, PAGES_AT_A_TIME));

  /** The latest entry comes first. */
  const linking = $derived(about ? mentions.pagesAbout(about).reverse() : []);
  const isReading = $derived(about && isOwner(about) ? !mentions.isWhole : !ledger.isWhole);
  const summary = $derived(ledger.summary(panes.active.path ?? ''));

  // A page's summary lags behind the typing, so the text is read again only in a pause.
  const linked = $derived.by(() => {
    const { directory } = ledger;
    const state = panes.active.shown && untrack(() => panes.active.editorState);
    const named = state ? mentionsOf(state, directory).filter(({ page }) => page !== about) : [];
    const targets = [...summary.links.filter(Boolean), ...named.map(({ page }) => page.link)];
    const pages = targets.map((target) => ({ target, page: directory.find(target) }));
    return [...new Map(pages.map((each) => [each.page?.path ?? each.target, each])).values()];
  });

  const none = $derived(
    about && isOwner(about) && !about.needsLink
      ? 'None yet. Write its name in any page.'
      : 'None yet. Type [[ in any page to link here.',
  );
</script>

<Section title="Links to this page" empty={linking.length === 0 && (isReading ? 'Reading the campaign…' : none)}>
  {#if about}<LinesAbout {about} pages={linking.slice(0, wanted)} few={FEW_LINES} noteOn={kindLabel} />{/if}
  {#if linking.length > wanted}
    <button class="link show-more" onclick={() => (wanted += PAGES_AT_A_TIME)}>
      {counted(linking.length - wanted, 'more page')}
    </button>
  {/if}
</Section>

{#if linked.length > 0}
  <Section title="Links from this page">
    <ul class="unlisted">
      {#each linked as { target, page } (target)}
        <li>
          <button class="prose row-button" onclick={() => commands.run('link.follow', target)}>
            {page?.name ?? target} <span class="hint">{page ? kindLabel(page) : 'No page yet'}</span>
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}
