<!-- @component What is printed on an asset's card, with its options to fill in and its abilities to mark. -->
<script lang="ts">
  import { capitalised, tidy } from '#shared/marks/words.ts';
  import { withoutLinks } from '#shared/systems/ironsworn/links.ts';
  import type { Asset } from '#shared/systems/ironsworn/rulebook.ts';
  import RuleText from '../../common/RuleText.svelte';

  interface Props {
    asset: Asset;
    marked: readonly number[];
    options: Readonly<Record<string, string>>;
    /** Nobody holds it yet, so `onoption` hears of every letter, and not only of the finished words. */
    isDraft?: boolean;
    onability: (ability: number, isMarked: boolean, box: HTMLElement) => unknown;
    onoption: (label: string, value: string) => unknown;
    onlink?: (address: string) => unknown;
  }

  const { asset, marked, options, isDraft, onability, onoption, onlink }: Props = $props();
  const shown = (text: string): string => (onlink ? text : withoutLinks(text));
</script>

<div class="face">
  {#if asset.text}<div class="needs"><RuleText text={shown(asset.text)} {onlink} /></div>{/if}
  {#each asset.options as { label, choices }, index (index)}
    <label class="option">
      <span>{capitalised(label)}</span>
      {#if choices.length > 0}
        <select value={options[label] ?? ''} onchange={(event) => onoption(label, event.currentTarget.value)}>
          <option value="">—</option>
          {#each choices as choice (choice)}<option value={choice.label}>{capitalised(choice.label)}</option>{/each}
        </select>
      {:else}
        <input
          autocomplete="off"
          value={options[label] ?? ''}
          oninput={(event) => isDraft && onoption(label, event.currentTarget.value)}
          onchange={(event) => !isDraft && onoption(label, tidy(event.currentTarget.value))}
        />
      {/if}
    </label>
  {/each}
  {#each asset.abilities as { name, text }, index (index)}
    {const isMarked = $derived(marked.includes(index + 1))}
    <div class={['ability', { isMarked }]}>
      <button
        type="button"
        role="checkbox"
        aria-checked={isMarked}
        aria-label="{asset.name}, ability {index + 1}"
        onclick={(event) => onability(index + 1, !isMarked, event.currentTarget)}
      ></button>
      <RuleText text={shown(name ? `**${name}:** ${text}` : text)} {onlink} />
    </div>
  {/each}
</div>

<style>
  .face {
    display: grid;
    gap: 7px;
  }

  .face :global(:is(p, li)) {
    font-size: 13.5px;
  }

  .needs {
    font-style: italic;
  }

  .option {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--muted);
    font-size: 12.5px;
  }

  input,
  select {
    flex: 1;
    width: 0;
    padding: 2px 7px;
    font: 14px/1.4 var(--prose);
  }

  .ability {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    align-items: start;
    margin-left: -6px;
  }

  .ability:not(.isMarked) :global(:is(p, li)) {
    color: var(--muted);
  }

  button {
    display: grid;
    place-items: center;
    height: 24px;
    margin-top: -2px;
    border-radius: 50%;
  }

  button::before {
    width: 11px;
    height: 11px;
    border: 1px solid var(--muted);
    border-radius: 50%;
    content: '';
  }

  button:hover::before {
    border-color: var(--accent);
    background: var(--wash);
  }

  .isMarked button::before {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
