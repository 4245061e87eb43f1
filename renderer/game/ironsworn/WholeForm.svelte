<!-- @component Rolls a whole planet, settlement or person into a new note, and links to it at the cursor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DiceSource } from '#shared/dice/source.ts';
  import { printMarks } from '#shared/game/print-marks.ts';
  import { ironswornSettings } from '#shared/systems/ironsworn/settings.ts';
  import { noteKindOf, rollWhole, type Whole } from '#shared/systems/ironsworn/wholes.ts';
  import { markOf, type Roll } from '#shared/systems/rolls/roll.ts';
  import { useCore } from '../../core/core.ts';
  import Form from '../../ui/Form.svelte';
  import { rollsRealDice } from '../common/rolls.ts';
  import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
  import { useTables } from '../common/tables/tables.ts';
  import RegionChoice from './RegionChoice.svelte';

  type Rolled = ReturnType<typeof rollWhole<Roll>>;

  const props: { whole: Whole } = $props();
  const core = useCore('arranger', 'dice', 'journal', 'ledger', 'panes', 'pen', 'settings', 'stage');
  const { arranger, journal, ledger, panes, pen, settings } = core;
  const whole = untrack(() => props.whole);
  const title = `New ${whole.kind.toLowerCase()}`;
  const tables = useTables();
  let typed = $state('');
  let { region } = $state(settings.of(ironswornSettings));

  function freeName(rolled: string): string {
    let name = rolled;
    for (let number = 2; ledger.directory.find(name); number++) name = `${rolled} ${number}`;
    return name;
  }

  async function send(): Promise<void> {
    const catalogue = await tables.load();
    const roll = (dice: DiceSource): Rolled =>
      rollWhole(whole, (table) => {
        const { throws, result } = catalogue.roll(catalogue.find(`${table}: ${region}`)?.name ?? table, dice);
        return { throws, result };
      });
    if (!rollsRealDice(core)) return write(roll(core.dice));
    rollOrAsk(core, title, roll, (rolled) => core.stage.attempt(() => write(rolled)));
  }

  async function write({ name, rolls }: Rolled): Promise<void> {
    const lines = printMarks(rolls.map((roll) => ({ ...markOf(roll, false), stamp: pen.stamp() })));
    const text = `---\nkind: ${noteKindOf(whole)}\n---\n\n${lines.join('\n\n')}\n`;
    const path = await arranger.create('note', typed.trim() || freeName(name), text);
    if (region !== settings.of(ironswornSettings).region) await settings.set(ironswornSettings, { region });
    if (journal.shown) pen.writeInline([`[[${ledger.directory.at(path)?.link}]]`]);
    await panes.split().show(path, 'end');
  }
</script>

<Form {title} onsubmit={send}>
  <input
    class="prose"
    aria-label="Name"
    placeholder={whole.name ? 'A name, or leave it to the dice' : 'A name'}
    bind:value={typed}
  />
  {#if whole.byRegion}<RegionChoice bind:value={region} />{/if}
  {#snippet footer()}<span class="hint">It is rolled into a new note</span>{/snippet}
</Form>
