<!-- @component Edits the line of a pin, a step, a terrain or the veil. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readBlocks, readSpot } from '#shared/systems/maps/rules/spots.ts';
  import type { MapMark, RouteMark } from '#shared/systems/maps/state.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';

  const props: { mark: Exclude<MapMark, RouteMark>; onwrite: (mark: MapMark) => unknown } = $props();
  const mark = untrack(() => props.mark);
  const named = mark.kind === 'pin' ? mark.name : mark.kind === 'terrain' ? mark.terrain : null;
  const placed = mark.kind === 'pin' ? mark.at : mark.kind === 'travel' ? mark.to : mark.blocks.join(' ');
  let name = $state(named ?? '');
  let where = $state(placed ?? '');

  function spot(): string {
    const read = readSpot(where.trim());
    if (!read) throw new Error('Give a cell such as 0404, or a point such as 412, 230.');
    return read;
  }

  function edited(): MapMark {
    if (named !== null && !name.trim()) throw new Error('Give it a name.');
    if (mark.kind === 'pin') return { ...mark, name: name.trim(), at: mark.at && spot() };
    // The way there and what was found there belong to the old goal.
    if (mark.kind === 'travel') return spot() === mark.to ? mark : { ...mark, to: spot(), by: [], notes: [] };
    const blocks = readBlocks(where.trim());
    if (!blocks) throw new Error('Name the cells, such as 0101 0203–0205.');
    return mark.kind === 'veil' ? { ...mark, blocks } : { ...mark, blocks, terrain: mark.terrain && name.trim() };
  }
</script>

<Form title="Edit this line" submit="Save" onsubmit={() => props.onwrite(edited())}>
  {#if named !== null}
    <Field label={mark.kind === 'pin' ? 'Name' : 'Terrain'}><WordsInput bind:value={name} /></Field>
  {/if}
  {#if placed !== null}
    <Field label={'blocks' in mark ? 'Cells' : 'Where'}><input bind:value={where} /></Field>
  {/if}
  {#snippet footer()}
    {#if mark.kind === 'travel'}<span class="hint">The time that it took has a line of its own.</span>{/if}
  {/snippet}
</Form>
