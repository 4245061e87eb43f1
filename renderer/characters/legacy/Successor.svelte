<!-- @component Names who comes after a character, and what passes to them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ownedKey } from '#shared/ledger/key.ts';
  import { trackMark } from '#shared/marks/mastery/tally.ts';
  import type { Mark } from '#shared/marks/systems.ts';
  import { tidy } from '#shared/marks/words.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { sameName } from '#shared/pages/names.ts';
  import { thresholdOf } from '#shared/rules/mastery/experience.ts';
  import { masterySettings } from '#shared/rules/mastery/settings.ts';
  import { TIERS, type Tier } from '#shared/rules/mastery/tiers.ts';
  import Choice from '../../ui/Choice.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useCast } from '../cast.svelte.ts';
  import NameInput from '../NameInput.svelte';
  import { bequestsOf } from './bequest.ts';

  const TIES = ['Successor', 'Follower', 'Heir', 'Reincarnation'].map((value) => ({ value, label: value }));

  const props: { owner: Owner } = $props();
  const { owner } = untrack(() => ({ ...props }));
  const cast = useCast();
  const { desk, ledger, pen, settings, shelf, stage } = cast.play;
  const candidates = cast.living.filter(({ path }) => path !== owner.path);

  let name = $state('');
  let tie = $state('Successor');
  const bequests = $state(
    bequestsOf(desk.state, owner).map(({ group, label, marks: [mark] }) => ({
      group,
      label,
      mark,
      passes: group === 'Skills',
      tier: mark.kind === 'skill' ? mark.tier : undefined,
    })),
  );
  const groups = [...new Set(bequests.map(({ group }) => group))];

  /** A skill starts at the threshold of the tier that is passed on, and a track adds to what the heir has. */
  function inherited(heir: Owner, mark: Mark, tier?: Tier): Mark {
    const { skills, tracks } = pen.state();
    if (mark.kind === 'track') {
      return trackMark(mark, tracks.get(ownedKey(heir, mark.name)) ?? { value: 0, most: mark.most }, mark.change);
    }
    if (mark.kind !== 'skill' || !tier) return mark;
    const isNew = !skills.has(ownedKey(heir, mark.name));
    return { ...mark, tier, start: isNew ? thresholdOf(tier, settings.of(masterySettings)) : undefined };
  }

  async function succeed(): Promise<void> {
    if (!tidy(name)) throw new Error('Name the successor first.');
    const path = candidates.find((each) => sameName(each.name, name))?.path ?? (await shelf.create('character', name));
    const heir = ledger.directory.at(path);
    if (!heir) throw new Error(`The page of ${name} could not be made.`);
    const passed = bequests.filter(({ passes }) => passes).map(({ mark, tier }) => inherited(heir, mark, tier));
    const marks: Mark[] = [{ kind: 'successor', tie: `${tie} of [[${owner.link}]]` }, ...passed];
    stage.closeDialog();
    pen.write(marks.map((mark) => ({ ...mark, owner: heir.link })));
    cast.activate(heir);
  }
</script>

<DialogForm title="A successor to {owner.name}" submit="Pass on" onsubmit={succeed}>
  <Field label="Name" hint="Someone new, or a character that the campaign has.">
    <NameInput names={candidates.map((each) => each.name)} bind:value={name} />
  </Field>
  <Choice label="Their tie" options={TIES} bind:value={tie} />
  {#each groups as group (group)}
    <fieldset>
      <legend class="caption">{group}</legend>
      {#each bequests.filter((each) => each.group === group) as bequest (bequest)}
        <div class="bequest">
          <Tick label={bequest.label} bind:checked={bequest.passes} />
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
</style>
