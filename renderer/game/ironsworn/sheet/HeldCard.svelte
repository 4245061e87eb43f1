<!-- @component An asset that someone holds. Folded, it still shows its meters. -->
<script lang="ts">
  import { capitalised } from '#shared/marks/words.ts';
  import type { Card } from '#shared/systems/ironsworn/cards.ts';
  import { rowCalled } from '#shared/systems/sheets/sheet.ts';
  import { useCore } from '../../../core/core.ts';
  import Gauge from '../../common/sheet/Gauge.svelte';
  import { playOf } from '../../common/sheet/play.ts';
  import { tickCondition } from '../../common/sheet/row-acts.ts';
  import TickBox from '../../common/sheet/TickBox.svelte';
  import { COSTS, discard, experienceOf, follow, NEEDS, playNow, setAbility, setOption } from './acts.ts';
  import CardFace from './CardFace.svelte';

  const { card }: { card: Card } = $props();
  let isOpen = $state(false);
  const core = useCore(...NEEDS, 'moment');
  const { moment, stage } = core;
  const { held, asset, marked } = $derived(card);

  const controls = $derived(
    (asset?.controls ?? []).flatMap(({ label, name, kind }) => {
      const row = rowCalled(playOf(core, moment.state), held.owner, name);
      return row ? { label: capitalised(label), kind, row } : [];
    }),
  );
  const meters = $derived(controls.filter(({ kind }) => kind === 'track'));
  const boxes = $derived(controls.filter(({ kind, row }) => kind === 'condition' && (isOpen || row.value)));
  const dots = $derived(asset?.abilities.map((_, index) => marked.includes(index + 1)) ?? marked.map(() => true));

  function mark(ability: number, isMarked: boolean, box: HTMLElement): void {
    const at = (cost: number) => () => setAbility(core, card, ability, isMarked, cost);
    // The first ability comes with the card.
    const canBuy = isMarked && marked.length > 0 && experienceOf(playNow(core), held.owner) >= COSTS.upgrade;
    if (!canBuy) return stage.attempt(at(0));
    stage.menu('Upgrade', box, [
      { title: `Spend ${COSTS.upgrade} experience`, run: at(COSTS.upgrade) },
      { title: 'At no cost', run: at(0) },
    ]);
  }
</script>

<li aria-label={held.name}>
  <button class="head" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <span class="name">{held.name}</span>
    <span class="about one-line">{(isOpen ? asset?.category : Object.values(held.options)[0]) ?? ''}</span>
    <span class="dots" role="img" aria-label="{marked.length} marked">
      {#each dots as isMarked, index (index)}<span class={{ isMarked }}></span>{/each}
    </span>
  </button>
  {#if isOpen && asset}
    <CardFace
      {asset}
      {marked}
      options={held.options}
      onability={mark}
      onoption={(label, value) => stage.attempt(() => setOption(core, card, label, value))}
      onlink={(address) => stage.attempt(() => follow(core, held.owner, address))}
    />
  {:else if isOpen}
    {#each Object.entries(held.options) as [label, value] (label)}<p>{capitalised(label)}: {value}</p>{/each}
    <p class="hint">No game in play has this card. Add its Datasworn file from the File menu.</p>
  {/if}
  {#if meters.length > 0}
    <ul class="unlisted">
      {#each meters as { label, row } (row.name)}<li class="meter">{label}<Gauge {row} /></li>{/each}
    </ul>
  {/if}
  {#if boxes.length > 0 || isOpen}
    <div class="foot">
      {#each boxes as { label, row } (row.name)}
        <TickBox checked={!!row.value} onclick={() => tickCondition(core, row)}>{label}</TickBox>
      {/each}
      {#if isOpen}
        <button
          class="discard"
          aria-label="Discard {held.name}"
          onclick={() => stage.attempt(() => discard(core, card))}
        >
          Discard
        </button>
      {/if}
    </div>
  {/if}
</li>

<style>
  li[aria-label] {
    display: flex;
    flex-direction: column;
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }

  .head {
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding-block: 3px;
  }

  .name {
    font: 600 14.5px/1.4 var(--prose);
    overflow-wrap: anywhere;
  }

  .head:hover .name,
  .discard:hover {
    color: var(--accent);
  }

  .about {
    flex: 1;
    color: var(--muted);
    font: italic 13px/1.4 var(--prose);
  }

  .dots {
    display: flex;
    gap: 3px;
  }

  .dots span {
    width: 7px;
    height: 7px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }

  .dots .isMarked {
    border-color: var(--accent);
    background: var(--accent);
  }

  .head[aria-expanded='true'] ~ :is(ul, .foot):not(ul + .foot) {
    margin-top: 6px;
  }

  .meter {
    --panel: var(--paper);

    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--muted);
    font-size: 13px;
  }

  .meter :global(.value) {
    color: var(--ink);
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    padding-bottom: 2px;
  }

  .discard {
    min-height: 24px;
    margin-left: auto;
    color: var(--muted);
    font-size: 12.5px;
  }
</style>
