<!-- @component The moment of a promotion, with the odds before and after. It never takes the keyboard from the story. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import { ownedKey } from '#shared/ledger/key.ts';
  import { checkOdds, successesIn, type OutcomeCounts } from '#shared/systems/skills/rules/odds.ts';
  import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { sidesOf, tierAndDice } from '#shared/systems/skills/rules/tiers.ts';
  import Dice from '../../ui/Dice.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useSkills, type Promotion } from './context.svelte.ts';
  import CurveChoice from './settings/CurveChoice.svelte';

  const LINGER_MS = 15_000;
  const RAYS = Array.from({ length: 12 }, (_, at) => at * 30);
  const MEASURES: Record<string, (counts: OutcomeCounts) => number> = {
    'Any success': successesIn,
    Critical: (counts) => counts['Critical success'],
    'Near miss': (counts) => counts['Near miss'],
    Failure: (counts) => counts.Failure + counts.Catastrophe,
  };

  const props: { promotion: Promotion } = $props();
  const { owner, name, from, to, isFirst } = untrack(() => props.promotion);
  const context = useSkills();
  const { moment, settings, stage } = context.core;
  const offersCurves = isFirst && settings.of(skillSettings).curve === 'published';
  const die = { sides: sidesOf(to), face: sidesOf(to), lit: true };
  const skill = $derived(moment.state.skills.get(ownedKey(owner, name)));
  const odds = $derived(
    [from, to].map((tier) => checkOdds({ tier, honing: skill?.honing }, settings.of(skillSettings))),
  );
  let card: HTMLElement;

  function close(): void {
    if (card.matches(':focus-within')) stage.returnFocus();
    context.promotion = null;
  }

  /** Over the side panel, where it hides none of the story. */
  function float(element: HTMLElement): () => void {
    document.body.append(element);
    return () => element.remove();
  }

  // An undo takes the promotion back, and the card with it.
  let hasStood = false;
  $effect(() => {
    if (skill?.tier === to) hasStood = true;
    else if (hasStood) close();
  });

  onMount(() => {
    if (offersCurves) return;
    const timer = setInterval(() => card.matches(':hover, :focus-within') || close(), LINGER_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onkeydowncapture={({ key }) => key === 'Escape' && !stage.openForm && close()} />

<section aria-label="Promotion" class="stack" {@attach float} data-region bind:this={card}>
  <div class="top">
    <div class="medal" aria-hidden="true">
      {#each RAYS as angle (angle)}<i style:rotate="{angle}deg"></i>{/each}
      <Dice dice={[die, die]} />
    </div>
    <div class="words">
      <p class="caption">{owner ? `${owner.name} is promoted` : 'Promoted'}</p>
      <h2>{to} of {name}</h2>
    </div>
    <span class="close"><IconButton icon={X} label="Close" onclick={close} /></span>
  </div>
  <table>
    <thead>
      <tr>
        <th scope="col">Unweighted</th>
        {#each odds as { tier } (tier)}<th scope="col">{tierAndDice(tier)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">Needs</th>{#each odds as { tier, target } (tier)}<td>{target}</td>{/each}
      </tr>
      {#each Object.entries(MEASURES) as [title, measure] (title)}
        <tr>
          <th scope="row">{title}</th>
          {#each odds as { tier, outcomes, rolls } (tier)}<td>
              {((measure(outcomes) / rolls) * 100).toFixed(1)}%
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if offersCurves}
    <p class="hint">
      By the published rules, each tier trades some failures, and some successes, for Near misses. At this first
      promotion, keep that curve, or choose another. No old roll changes.
    </p>
    <CurveChoice />
    <button class="primary" onclick={close}>Play on</button>
  {/if}
</section>

<style>
  section {
    position: fixed;
    z-index: 20;
    top: 8px;
    right: 8px;
    overflow-y: auto;
    width: clamp(256px, 21.4vw, 360px);
    max-height: calc(100vh - 16px);
    padding: 12px;
    border: 1px solid var(--accent);
    border-radius: 14px;
    background: var(--paper);
    box-shadow: var(--shadow);
    font: 14px/1.45 var(--controls);
    animation: arrive 0.35s ease-out;
  }

  .top {
    display: flex;
    align-items: flex-start;
    gap: 8px;
  }

  .primary {
    position: sticky;
    bottom: 0;
    /* Covers the card's padding, through which the choices would scroll. */
    box-shadow: 0 6px 0 6px var(--paper);
  }

  th + th {
    padding-left: 8px;
  }

  .close {
    position: absolute;
    top: 4px;
    right: 4px;
  }

  .words {
    flex: 1;
    align-self: center;
  }

  h2 {
    color: var(--accent);
    font: 600 17px/1.25 var(--prose);
    overflow-wrap: anywhere;
  }

  .medal {
    --ink: var(--accent);
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 84px;
    height: 84px;
  }

  i {
    position: absolute;
    top: 0;
    left: 41px;
    width: 2px;
    height: 8px;
    border-radius: 1px;
    background: var(--accent);
    transform-origin: 1px 42px;
    animation: shine 0.9s cubic-bezier(0.2, 1.6, 0.4, 1) both;
  }

  i:nth-child(even) {
    height: 5px;
    animation-delay: 0.2s;
  }

  table {
    border-collapse: collapse;
    color: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    padding: 2px 0;
    font-weight: inherit;
    text-align: inherit;
  }

  th:first-child {
    text-align: left;
    white-space: nowrap;
  }

  thead {
    border-bottom: 1px solid var(--line);
    font-size: 12px;
  }

  tr > :last-child {
    color: var(--ink);
    font-weight: 600;
  }

  @keyframes arrive {
    from {
      translate: 0 -14px;
    }
  }

  @keyframes shine {
    from {
      opacity: 0;
      scale: 0.2;
    }
  }
</style>
