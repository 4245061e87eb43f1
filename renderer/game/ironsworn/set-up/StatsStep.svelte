<!-- @component Shares a set of numbers out among the stats. Giving a stat a number takes it from another. -->
<script lang="ts">
  import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import Choice from '../../../ui/Choice.svelte';
  import type { StatsAnswer } from './answers.ts';

  let { answer = $bindable(), name, rulebook }: { answer: StatsAnswer; name: string; rulebook: Rulebook } = $props();

  const ARRAYS = { Usual: '3 2 2 1 1', Kinder: '4 3 3 2 2', Grim: '3 2 1 1 0' };
  const ABOUT: Readonly<Record<string, string>> = {
    Edge: 'Being quick, and fighting from afar',
    Heart: 'Nerve, loyalty and a way with people',
    Iron: 'Strength, and fighting hand to hand',
    Shadow: 'Sneaking and lying',
    Wits: 'Noticing and knowing',
  };

  const sorted = $derived(answer.toSorted((a, b) => b - a));
  const numbers = $derived([...new Set(sorted)].map((value) => ({ value, label: String(value) })));
  /** The stats that the player has set, the latest last. A number is taken from the one that was set longest ago. */
  let set: number[] = [];

  function give(stat: number, value: number): void {
    const holders = answer.flatMap((each, at) => (each === value && at !== stat ? at : []));
    const [from = stat] = holders.sort((a, b) => set.indexOf(a) - set.indexOf(b));
    answer = answer.map((each, at) => (at === stat ? value : at === from ? (answer[stat] ?? each) : each));
    set = [...set.filter((each) => each !== stat), stat];
  }

  /** The highest stat stays the highest. */
  function use(array: string): void {
    const values = array.split(' ').map(Number);
    const order = [...answer.keys()].sort((a, b) => (answer[b] ?? 0) - (answer[a] ?? 0));
    answer = answer.map((_, at) => values[order.indexOf(at)] ?? 0);
  }
</script>

<p class="hint">What is {name} best at? Give a stat a number, and it changes places with another.</p>
<div class="stats">
  {#each rulebook.stats.slice(0, answer.length) as stat, at (stat)}
    <strong>{stat}</strong>
    <Choice label={stat} options={numbers} bind:value={() => answer[at] ?? 0, (value) => give(at, value)} />
    <span class="hint">{ABOUT[stat] ?? ''}</span>
  {/each}
</div>
<Choice
  label="Numbers"
  labelled
  options={Object.entries(ARRAYS).map(([label, value]) => ({ label, value, note: value.replaceAll(' ', ', ') }))}
  bind:value={() => sorted.join(' '), use}
/>

<style>
  .stats {
    display: grid;
    grid-template-columns: 80px auto 1fr;
    align-items: center;
    gap: 14px 18px;
    margin-block: 8px 16px;
  }

  strong {
    font: 600 17px var(--prose);
  }
</style>
