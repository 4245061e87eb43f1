<!-- @component Names who comes after a character, and what passes to them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { inherited } from '#shared/game/inherit.ts';
  import type { Mark } from '#shared/game/systems.ts';
  import { tidy } from '#shared/marks/words.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
  import { TIERS, type Tier } from '#shared/systems/skills/rules/tiers.ts';
  import { useCore } from '../../../core/core.ts';
  import Choice from '../../../ui/Choice.svelte';
  import DialogForm from '../../../ui/DialogForm.svelte';
  import Field from '../../../ui/Field.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { useCast } from '../../common/sheet/cast.svelte.ts';
  import NameInput from '../../common/sheet/NameInput.svelte';
  import { playOf } from '../../common/sheet/play.ts';
  import { bequestsOf, SWITCH_OF } from './bequest.ts';

  const TIES = ['Successor', 'Follower', 'Heir', 'Reincarnation'].map((value) => ({ value, label: value }));

  const props: { owner: Owner } = $props();
  const { owner } = untrack(() => ({ ...props }));
  const cast = useCast();
  const { arranger, ledger, pen, settings, stage } = useCore('arranger', 'ledger', 'pen', 'settings', 'stage');
  const candidates = cast.living.filter(({ path }) => path !== owner.path);

  let name = $state('');
  let tie = $state('Successor');
  const bequests = $state(
    bequestsOf(playOf({ ledger }, pen.now()), owner)
      .filter(({ group }) => settings.isOn(SWITCH_OF[group]))
      .map(({ group, label, marks: [mark] }) => ({
        group,
        label,
        mark,
        passes: group === 'Skills',
        tier: mark.kind === 'skill' ? mark.tier : undefined,
      })),
  );
  const groups = [...new Set(bequests.map(({ group }) => group))];

  const known = $derived(candidates.find((each) => [each.name, ...each.aliases].some((one) => sameName(one, name))));

  function gainedBy(heir: Owner, { mark, tier }: { mark: Mark; tier?: Tier }): Mark[] {
    const passed = mark.kind === 'skill' && tier ? { ...mark, tier } : mark;
    return inherited(passed, heir, pen.now(), settings.of(skillSettings), ledger.games);
  }

  async function succeed(): Promise<void> {
    if (!tidy(name)) throw new Error('Name the successor first.');
    const path = known?.path ?? (await arranger.create('character', name));
    const heir = ledger.directory.at(path);
    if (!heir) throw new Error(`The page of ${name} could not be made.`);
    const passed = bequests.filter(({ passes }) => passes).flatMap((bequest) => gainedBy(heir, bequest));
    const marks: Mark[] = [{ kind: 'successor', tie: `${tie} of [[${owner.link}]]` }, ...passed];
    stage.closeDialog();
    pen.record(marks.map((mark) => ({ ...mark, owner: heir.link })));
    cast.activate(heir);
  }
</script>

<DialogForm title="A successor to {owner.name}" submit="Pass on" onsubmit={succeed}>
  <Field label="Name" hint="Someone new, or a character that the campaign has.">
    <NameInput asTyped names={candidates.map((each) => each.name)} bind:value={name} />
  </Field>
  <Choice label="Their tie" options={TIES} bind:value={tie} />
  {#each groups as group (group)}
    <fieldset>
      <legend class="caption">{group}</legend>
      {#each bequests.filter((each) => each.group === group) as bequest (bequest)}
        <div class="bequest">
          <Tick label={bequest.label} bind:checked={bequest.passes} />
          {#if known && gainedBy(known, bequest).length === 0}
            <span class="hint">{known.name} has as much, and keeps it</span>
          {/if}
          {#if bequest.tier}
            <select aria-label="Tier of {bequest.label}" disabled={!bequest.passes} bind:value={bequest.tier}>
              {#each TIERS as tier (tier)}<option>{tier}</option>{/each}
            </select>
          {/if}
        </div>
      {/each}
    </fieldset>
  {/each}
</DialogForm>

<style>
  legend {
    margin-bottom: 4px;
    padding: 0;
  }

  .bequest {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 28px;
    padding: 2px 0;
  }

  .bequest .hint {
    margin-left: auto;
  }
</style>
