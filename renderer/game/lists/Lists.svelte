<!-- @component The side panel's lists. A campaign that has made none shows nothing. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { campaignLists, type CampaignList, type Weighted } from '#shared/game/campaign-tables.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { entryKey, MOST_WEIGHT } from '#shared/systems/lists/list.ts';
  import { useCore } from '../../core/core.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Section from '../../ui/Section.svelte';
  import ListForm from './ListForm.svelte';

  const { commands, ledger, memory, moment, pen, stage } = useCore(
    'commands',
    'ledger',
    'memory',
    'moment',
    'pen',
    'stage',
  );

  /** Of a list that the campaign keeps by itself, only what the player has changed is shown. */
  function changed({ title, entries, filledBy }: CampaignList): CampaignList {
    const marked = entries.filter(({ name }) => moment.state.listEntries.has(entryKey(title, name)));
    return { title, entries: marked, filledBy };
  }

  const lists = $derived(
    (ledger.isWhole && moment.state.listEntries.size > 0 ? campaignLists(moment.state, ledger.directory) : [])
      .map(changed)
      .filter(({ entries }) => entries.length > 0),
  );

  function weigh(list: string, { name, weight }: Weighted, by: number): void {
    const now = pen.now().listEntries.get(entryKey(list, name))?.weight ?? weight;
    const next = Math.min(MOST_WEIGHT, Math.max(0, now + by));
    stage.attempt(() => pen.record([{ kind: 'list', list, name, weight: next }]));
  }
</script>

{#each lists as { title, entries } (title)}
  <Section
    {title}
    bind:folded={
      () => memory.get(`folded.list.${title}`, false), (folded) => memory.set(`folded.list.${title}`, folded)
    }
    add={{ label: `Add to ${title}`, run: () => stage.at('end', () => stage.form(ListForm, { list: title })) }}
  >
    {#snippet tools()}
      {#if commands.has('table.roll')}
        <IconButton icon={Dices} label="Roll {title}" onclick={() => commands.run('table.roll', title)} />
      {/if}
    {/snippet}
    <ul class="unlisted">
      {#each entries as entry (entry.name)}
        {const name = $derived(unlink(entry.name))}
        <li>
          <span class={['name prose', { off: entry.weight === 0 }]}>{name}</span>
          <span class="on-hover">
            <IconButton
              icon={Minus}
              label={entry.weight > 1 ? `Weigh ${name} less` : `Take ${name} off the list`}
              disabled={entry.weight === 0}
              onclick={() => weigh(title, entry, -1)}
            />
            <IconButton
              icon={Plus}
              label="Weigh {name} more"
              disabled={entry.weight === MOST_WEIGHT}
              onclick={() => weigh(title, entry, 1)}
            />
          </span>
          <span class="hint weight">×{entry.weight}</span>
        </li>
      {/each}
    </ul>
  </Section>
{/each}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .name {
    flex: 1;
    min-width: 0;
    padding-block: 3px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  .off {
    color: var(--muted);
    text-decoration: line-through;
  }

  .on-hover {
    margin-left: -52px;
  }

  li:focus-within .on-hover {
    opacity: 1;
  }

  .weight {
    min-width: 24px;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
