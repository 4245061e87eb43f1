<!-- @component Keeps, plays, discards or puts back any card that has been drawn. Those in hand come first. -->
<script lang="ts">
  import { nameKey } from '#shared/pages/names.ts';
  import { cardKey } from '#shared/systems/cards/built-in.ts';
  import type { HandMark } from '#shared/systems/cards/hand-mark.ts';
  import { cardTitle, isHeld, pilesInUse } from '#shared/systems/cards/state.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Form from '../../ui/Form.svelte';
  import { handOf, moveCard } from './acts.ts';
  import Choices from '../../ui/Choices.svelte';

  type Option = { value: HandMark['fate']; label: string };

  const PUT_BACK: Option = { value: 'Put back', label: 'Put back' };
  const FOR_HELD: Option[] = [{ value: 'Played', label: 'Play' }, { value: 'Discarded', label: 'Discard' }, PUT_BACK];
  const FOR_DISCARD: Option[] = [{ value: 'Kept', label: 'Keep' }, PUT_BACK];

  const core = useCore('moment', 'pen');
  const id = $props.id();
  let query = $state('');
  let wanted: HandMark['fate'] | undefined = $state();

  const found = $derived(
    pilesInUse(core.moment.state)
      .flatMap(({ name: deck, taken }) => taken.map((card) => ({ deck, card })))
      .filter(({ card }) => nameKey(card.name).includes(nameKey(query)) || card.key === cardKey(query))
      .reverse()
      .sort((a, b) => Number(isHeld(b.card)) - Number(isHeld(a.card))),
  );
  const box = new Combobox(id, { items: () => found });
  const options = $derived(box.chosen && !isHeld(box.chosen.card) ? FOR_DISCARD : FOR_HELD);
  const fate = $derived(options.find(({ value }) => value === wanted) ?? options[0] ?? PUT_BACK);

  function send(): void {
    if (!box.chosen) throw new Error(`No card that has been drawn is called “${query}”.`);
    moveCard(core, box.chosen.deck, box.chosen.card, fate.value);
  }
</script>

<Form title="Card" submit={fate.label} onsubmit={send}>
  <input {...box.field} aria-label="Card" placeholder="Find a card" bind:value={query} oninput={() => box.reset()} />
  <Choices
    {box}
    label="Cards"
    items={found}
    nameOf={({ card }) => cardTitle(card)}
    hintOf={({ deck, card }) => `${deck} · ${isHeld(card) ? handOf(card) : 'Discards'}`}
  >
    No card that has been drawn has such a name.
  </Choices>
  <Choice label="What becomes of it" {options} value={fate.value} onchange={(value) => (wanted = value)} />
</Form>
