<script lang="ts">
  import type { ShuffleMark } from '#shared/systems/cards/shuffle-mark.ts';
  import { pileOf, pilesInUse } from '#shared/systems/cards/state.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import { shuffle, usualShuffle } from './acts.ts';

  const EXTENTS: { value: ShuffleMark['how']; label: string }[] = [
    { value: undefined, label: 'Everything' },
    { value: 'discards', label: 'The discards' },
    { value: 'put away', label: 'Everything, and put it away' },
  ];

  const core = useCore('pen');
  const now = core.pen.now();
  const decks = pilesInUse(now)
    .map(({ name }) => ({ value: name, label: name }))
    .reverse();
  let deck = $state(decks[0]?.value ?? '');
  let how = $derived(usualShuffle(pileOf(now, deck)));
</script>

<Form title="Shuffle" submit="Shuffle" onsubmit={() => shuffle(core, deck, how)}>
  <Choice label="Deck" labelled options={decks} first={decks.length > 1} bind:value={deck} />
  <Choice label="Shuffle in" labelled options={EXTENTS} first={decks.length < 2} bind:value={how} />
</Form>
