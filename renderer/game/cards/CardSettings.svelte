<script lang="ts">
  import { cardSettings, type CardSettings } from '#shared/systems/cards/settings.ts';
  import { useCore } from '../../core/core.ts';
  import Tick from '../../ui/Tick.svelte';

  const { settings, stage } = useCore('settings', 'stage');
  const { jokers, reversals } = $derived(settings.of(cardSettings));
  const set = (changes: Partial<CardSettings>): void => stage.attempt(() => settings.set(cardSettings, changes));
</script>

<div class="stack">
  <Tick
    label="Jokers"
    hint="The playing cards have a red one and a black one."
    checked={jokers}
    onchange={(jokers) => set({ jokers })}
  />
  <Tick
    label="Reversals"
    hint="A tarot card falls upside down half the time."
    checked={reversals}
    onchange={(reversals) => set({ reversals })}
  />
</div>
