<!-- @component Every preset as a card. One Tab stop; the arrow keys choose. -->
<script lang="ts">
  import { useCore } from '../../../core/core.ts';

  let { picked = $bindable() }: { picked: string | undefined } = $props();
  const { features } = useCore('features');
  const group = $props.id();
</script>

<div role="radiogroup" aria-label="What are you playing?">
  {#each features.presets as { id, title, about }, index (id)}
    <label class={{ checked: id === picked }}>
      <span class="title">
        {title}
        <input
          type="radio"
          name={group}
          value={id}
          data-first={(picked ? id === picked : index === 0) || undefined}
          bind:group={picked}
        />
      </span>
      <span class="hint">{about}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 8px;
  }

  label {
    display: grid;
    align-content: start;
    gap: 3px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    cursor: pointer;
  }

  label:hover {
    background: var(--hover);
  }

  label.checked {
    border-color: var(--accent);
    background: var(--wash);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .title {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    font: 600 15px/1.35 var(--prose);
  }

  input {
    flex: none;
    margin: 3px 0 0;
    outline: none;
  }

  .hint {
    font-size: 12.5px;
    line-height: 1.4;
  }

  .checked .hint {
    color: inherit;
  }
</style>
