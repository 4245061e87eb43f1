<!-- @component Opens a vow, an expedition or another thread that has a rank. -->
<script lang="ts">
  import { ownedKey } from '#shared/ledger/key.ts';
  import { capitalised, spaced } from '#shared/marks/words.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { sameName } from '#shared/pages/names.ts';
  import type { Rulebook, SiteCard } from '#shared/systems/ironsworn/rulebook.ts';
  import { RANKS, TICKS, TICKS_A_BOX, type Rank } from '#shared/systems/threads/rank.ts';
  import type { ThreadMark } from '#shared/systems/threads/thread.ts';
  import { counted } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';

  type Props = {
    rulebook: Rulebook;
    sort: string;
    who: Owner | null;
    name?: string;
    onwrite: (mark: ThreadMark) => void;
  };

  let { rulebook, sort, who, name = '', onwrite }: Props = $props();
  const { dice, pen } = useCore('dice', 'pen');
  const id = $props.id();

  const ASKS: Record<string, string> = {
    vow: 'What do you swear to do?',
    connection: 'Who are they?',
    fight: 'Whom do you fight, or for what?',
    expedition: 'Where does it lead?',
    journey: 'Where does it lead?',
    site: 'What is it called?',
  };
  const ask = $derived(ASKS[sort] ?? 'What is at stake?');
  const options = RANKS.map((value) => ({ value, label: capitalised(value) }));
  const hasCards = $derived(sort === 'site' && rulebook.themes.length > 0 && rulebook.domains.length > 0);

  let rank: Rank = $state('dangerous');
  let role = $state('');
  const cards = $state({ Theme: '', Domain: '' });
  const step = $derived(TICKS[rank]);

  const chosenOrAny = (chosen: string, all: readonly SiteCard[]): string | undefined =>
    chosen || all[dice(all.length) - 1]?.name;

  function takeFoe(): void {
    if (sort === 'fight') rank = rulebook.foes.find((foe) => sameName(foe.name, name))?.rank ?? rank;
  }

  function send(): void {
    if (!name.trim()) throw new Error(`Give the ${sort} a name first.`);
    // Vows and connections are a character's own. The whole party shares the rest.
    const owner = sort === 'vow' || sort === 'connection' ? who : null;
    const known = pen.now().threads.get(ownedKey(owner, name));
    if (known?.status === 'Open' && known.progress) throw new Error(`“${known.name}” is already open.`);
    const about = hasCards
      ? spaced(chosenOrAny(cards.Theme, rulebook.themes), chosenOrAny(cards.Domain, rulebook.domains))
      : role.trim();
    const ranked = { rank, sort, ...(about && { about }) };
    onwrite({ kind: 'thread', owner: owner?.link, name: name.trim(), status: 'Open', ranked });
  }
</script>

{#snippet card(label: keyof typeof cards, all: readonly SiteCard[])}
  <Field {label} inline>
    <select bind:value={cards[label]}>
      <option value="">Any, at random</option>
      {#each all as each (each)}<option title={each.text}>{each.name}</option>{/each}
    </select>
  </Field>
{/snippet}

<Form title="New {sort}" submit="Open" onsubmit={send}>
  <input
    class="prose"
    aria-label={ask}
    placeholder={ask}
    list={sort === 'fight' ? id : undefined}
    bind:value={name}
    oninput={takeFoe}
  />
  {#if sort === 'fight'}
    <datalist {id}>
      {#each rulebook.foes as foe (foe)}<option value={foe.name}>{foe.rank}</option>{/each}
    </datalist>
  {/if}
  <Choice label="Rank" {options} bind:value={rank} />
  {#if sort === 'connection'}<Field label="Role" inline><input bind:value={role} /></Field>{/if}
  {#if hasCards}
    <div class="cards">{@render card('Theme', rulebook.themes)}{@render card('Domain', rulebook.domains)}</div>
  {/if}
  {#snippet footer()}
    <span class="hint">
      Progress fills {step < TICKS_A_BOX ? counted(step, 'tick') : counted(step / TICKS_A_BOX, 'box', 'boxes')} at a time
    </span>
  {/snippet}
</Form>

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
  }
</style>
