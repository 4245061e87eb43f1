<!-- @component The active character, in the side panel. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import Dots from '../../ui/Dots.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Section from '../../ui/Section.svelte';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import Holdings from './Holdings.svelte';
  import { additions, contentsOf, hasSheet, itemsOf } from './parts.ts';

  const cast = useCast();
  const { commands, features, journal, ledger, memory, stage } = useCore(
    'commands',
    'features',
    'journal',
    'ledger',
    'memory',
    'stage',
  );
  const parts = $derived(features.sheetParts);
  const { active } = $derived(cast);

  function openMenu(owner: Owner, anchor: HTMLElement): void {
    const others = cast.living.filter(({ path }) => path !== owner.path);
    const views = [{ title: 'Open the sheet', run: () => journal.open(owner.path) }, ...itemsOf(parts, 'views', owner)];
    const turns = others.map((other) => ({ title: `Play ${other.name}`, run: () => cast.activate(other) }));
    stage.menu(owner.name, anchor, turns, views, itemsOf(parts, 'acts', owner));
  }
</script>

{#snippet holder(owner: Owner | null, key: string)}
  <Section
    title={owner?.name ?? 'The world'}
    bind:folded={() => memory.get(key, false), (folded) => memory.set(key, folded)}
    add={{
      label: `Add a ${contentsOf(parts)}`,
      run: (button) => stage.menu('Add', button, additions(parts, owner), additions(parts, owner, 'moreAdditions')),
    }}
    empty={!hasSheet(parts, owner) && parts[0]?.hint}
  >
    {#snippet tools()}
      {#if owner}
        <IconButton
          icon={Dots}
          label="More about {owner.name}"
          aria-haspopup="menu"
          onclick={(event) => openMenu(owner, event.currentTarget)}
        />
      {/if}
    {/snippet}
    {#if owner?.path === journal.path && hasSheet(parts, owner)}
      <p class="hint">The sheet is at the top of this page.</p>
    {:else}
      <Holdings {owner} />
    {/if}
  </Section>
{/snippet}

{#if ledger.isWhole && parts.length > 0}
  {#if active}
    {@render holder(active, 'folded.character')}
  {:else}
    <Section
      title="Character"
      add={{ label: 'Make a character', run: () => commands.run('page.newCharacter') }}
      empty="Make a character, and their sheet is kept here."
    />
  {/if}
  {#if hasSheet(parts, null)}{@render holder(null, 'folded.worldSheet')}{/if}
{/if}
