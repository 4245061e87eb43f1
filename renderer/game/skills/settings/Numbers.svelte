<!-- @component A setting that is one number or a row of them. It is stored only while the whole row makes sense. -->
<script lang="ts">
  import * as z from 'zod/mini';
  import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { useCore } from '../../../core/core.ts';
  import Field from '../../../ui/Field.svelte';

  interface Props {
    setting: 'fixedNeeds' | 'factWeight' | 'caps' | 'insight' | 'thresholds';
    title: string;
    labels: readonly string[];
    /** What the player is told when the row makes no sense. */
    rule: string;
  }

  const { setting, title, labels, rule }: Props = $props();
  const { settings, stage } = useCore('settings', 'stage');
  // Going through text keeps a half-typed row as it is when some other setting changes.
  const stored = $derived([settings.of(skillSettings)[setting]].flat().join());
  let typed: (number | null)[] = $derived(stored.split(',').map(Number));
  const value = $derived(labels.length === 1 ? typed[0] : typed);
  const isSound = $derived(z.safeParse(skillSettings.schema[setting], value).success);

  function store(): void {
    if (isSound) stage.attempt(() => settings.set(skillSettings, { [setting]: value }));
  }
</script>

<div role="group" aria-label={title}>
  <div class="row">
    {#each labels as label, at (label)}
      <Field {label}>
        <input
          type="number"
          class={setting}
          aria-invalid={!isSound}
          bind:value={() => typed[at], (number) => (typed = typed.with(at, number ?? null))}
          onchange={store}
        />
      </Field>
    {/each}
  </div>
  {#if !isSound}<p class="error" role="alert">{rule}</p>{/if}
</div>

<style>
  .thresholds {
    width: 7em;
  }
</style>
