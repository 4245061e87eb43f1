<script lang="ts">
  import { diceSettings } from '#shared/systems/rolls/settings.ts';
  import { useCore } from '../../core/core.ts';
  import Tick from '../../ui/Tick.svelte';

  const { settings, stage } = useCore('settings', 'stage');
</script>

<Tick
  label="I roll real dice"
  hint="Every roll asks what your dice show."
  checked={settings.of(diceSettings).real}
  onchange={(real) => stage.attempt(() => settings.set(diceSettings, { real }))}
/>
