<!-- @component The part of a character's sheet that is Ironsworn's own. In the side panel, what is seldom needed is folded. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { BAD_SPOT, INITIATIVE, NEXT_MOVE } from '#shared/systems/ironsworn/carried.ts';
  import { rulebookOf } from '#shared/systems/ironsworn/in-play.ts';
  import { withoutLinks } from '#shared/systems/ironsworn/links.ts';
  import { legacyTicks } from '#shared/systems/ironsworn/marking.ts';
  import { EXPERIENCE, hasImpact } from '#shared/systems/ironsworn/meters.ts';
  import { conditionMarks } from '#shared/systems/sheets/changes.ts';
  import { conditionOn, rowCalled } from '#shared/systems/sheets/sheet.ts';
  import { heldBy } from '#shared/systems/sheets/state.ts';
  import { progressWords } from '#shared/systems/threads/rank.ts';
  import { useCore } from '../../../core/core.ts';
  import ProgressBoxes from '../../common/ProgressBoxes.svelte';
  import { playOf } from '../../common/sheet/play.ts';
  import TickBox from '../../common/sheet/TickBox.svelte';
  import { NEEDS, nudgeLegacy, playNow, setImpact } from './acts.ts';
  import Cards from './Cards.svelte';
  import MeterRow from './MeterRow.svelte';
  import Meters from './Meters.svelte';

  const { owner, isOnPage = false }: { owner: Owner | null; isOnPage?: boolean } = $props();
  const core = useCore(...NEEDS, 'memory', 'moment');
  const { memory, moment, stage } = core;

  const play = $derived(playOf(core, moment.state));
  const rulebook = $derived(rulebookOf(play.games));
  const impacts = $derived(
    (rulebook?.impacts ?? []).map((each) => ({ ...each, isMarked: hasImpact(play, owner, each.name) })),
  );
  const marked = $derived(impacts.filter(({ isMarked }) => isMarked).map(({ name }) => name));
  const legacies = $derived([
    ...new Set([...(rulebook?.legacies ?? []), ...heldBy(play.state.legacies, owner).map(({ name }) => name)]),
  ]);

  const carried = $derived([BAD_SPOT, INITIATIVE, NEXT_MOVE].filter((name) => conditionOn(play.state, owner, name)));
  const end = (name: string): void => core.pen.record(conditionMarks(playNow(core), owner, name, false));

  const experience = $derived(rowCalled(play, owner, EXPERIENCE));

  const keyOf = (part: string): string => `open.${part}.${isOnPage ? 'page' : 'panel'}`;
  const isOpen = (part: string): boolean => memory.get(keyOf(part), isOnPage);
  const setOpen = (part: string, open: boolean): unknown => open !== isOpen(part) && memory.set(keyOf(part), open);
</script>

{#if rulebook && owner?.kind === 'character'}
  <Meters {owner} {play} {rulebook} />
  {#if carried.length > 0}
    <div class="carried" role="group" aria-label="For the next move">
      {#each carried as name (name)}
        <TickBox checked onclick={() => stage.attempt(() => end(name))}>{name}</TickBox>
      {/each}
    </div>
  {/if}
  <ul class="unlisted runs-on" aria-label="Impacts and legacies">
    <li>
      <details bind:open={() => isOpen('impacts'), (open) => setOpen('impacts', open)}>
        <summary>
          {rulebook.id === 'classic' ? 'Debilities' : 'Impacts'}{#if marked.length > 0}: <strong>
              {marked.join(', ')}
            </strong>{/if}
        </summary>
        <div class="impacts">
          {#each new Set(impacts.map(({ group }) => group)) as title (title)}
            <div role="group" aria-label={title}>
              <p class="group">{title}</p>
              {#each impacts.filter(({ group }) => group === title) as { name, text, isMarked } (name)}
                <TickBox
                  checked={isMarked}
                  title={withoutLinks(text).replace(/[_*]/g, '')}
                  onclick={() => stage.attempt(() => setImpact(core, owner, name, !isMarked))}
                >
                  {name}
                </TickBox>
              {/each}
            </div>
          {/each}
        </div>
      </details>
    </li>
    <li>
      <details bind:open={() => isOpen('legacies'), (open) => setOpen('legacies', open)}>
        <summary>
          {legacies.some((name) => name.endsWith('legacy')) ? 'Legacies' : 'Bonds and failures'}{experience?.value
            ? `, and ${experience.value} experience`
            : ''}
        </summary>
        <div class="legacies">
          {#each legacies as name (name)}
            {const ticks = $derived(legacyTicks(play, owner, name))}
            <ProgressBoxes
              {name}
              {ticks}
              note={progressWords(ticks)}
              onstep={(step) => stage.attempt(() => nudgeLegacy(core, owner, name, step))}
            >
              <span class="legacy">{name.replace(/ (?:legacy|track)$/i, '')}</span>
            </ProgressBoxes>
          {/each}
        </div>
        {#if experience}<ul class="unlisted experience"><MeterRow row={experience} /></ul>{/if}
      </details>
    </li>
  </ul>
{/if}
<!-- A character's have a section of their own in the side panel. -->
{#if isOnPage || !owner}<Cards {owner} />{/if}

<style>
  summary {
    padding-block: 3px;
  }

  strong {
    color: var(--no);
    font-weight: 600;
  }

  .carried {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }

  .impacts,
  .legacies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr));
    padding-bottom: 6px;
  }

  .impacts {
    --least: 115px;

    gap: 4px 10px;
  }

  .legacies {
    --least: 170px;

    column-gap: 20px;
  }

  .experience {
    max-width: 266px;
  }

  .group {
    color: var(--muted);
    font: italic 13px/1.6 var(--prose);
  }

  .legacy {
    padding-block: 2px;
    font: 15px/1.4 var(--prose);
  }
</style>
