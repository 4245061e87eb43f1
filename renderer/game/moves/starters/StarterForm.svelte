<!-- @component Copies a starter game into a campaign that is already under way. -->
<script lang="ts">
  import { switchSettings } from '#shared/game/switches.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
  import { useCore } from '../../../core/core.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Form from '../../../ui/Form.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { STARTERS } from './index.ts';

  const { arranger, ledger, panes, settings, stage } = useCore('arranger', 'ledger', 'panes', 'settings', 'stage');
  const options = STARTERS.map((value) => ({ value, label: value.name }));
  let starter = $state.raw(STARTERS[0]);
  let isUsual = $state(true);

  async function add(): Promise<void> {
    if (!starter) return;
    const { name, oracle, text } = starter;
    if (ledger.games.some((game) => sameName(game.name, name))) throw new Error(`“${name}” is already in play.`);
    const path = await arranger.create('game', name, await text());
    // Every starter keeps tracks, which only sheets show.
    if (!settings.isOn('sheets')) await settings.set(switchSettings, { sheets: true });
    if (oracle && isUsual) {
      await settings.set(oracleSettings, { move: oracle });
      if (!settings.isOn('oracle')) await settings.set(switchSettings, { oracle: true });
    }
    stage.notify(`“${name}” is in play. Type / for its moves.`, {
      title: 'Read it',
      run: () => panes.openBeside(path),
    });
  }
</script>

<Form title="Add a starter game" submit="Add" onsubmit={add}>
  <Choice label="Game" {options} first bind:value={starter} />
  <p class="prose" role="status">{starter?.about}</p>
  {#if starter?.oracle}<Tick label="Let it answer the buttons under a question" bind:checked={isUsual} />{/if}
  {#snippet footer()}<p class="hint">It becomes a page under Games, for you to change.</p>{/snippet}
</Form>
