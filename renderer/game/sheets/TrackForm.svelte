<!-- @component Adds a track, such as health, or an item, such as rope, or changes one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { trackFigure } from '#shared/systems/sheets/tally.ts';
  import { startMarks, trackMark, type TrackMark } from '#shared/systems/sheets/track.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import ChangeForm from '../common/sheet/ChangeForm.svelte';
  import { Draft, wholeIn, type Opening } from '../common/sheet/draft.svelte.ts';

  const props: Opening<TrackMark> & { isItem?: boolean } = $props();
  const opening = untrack(() => ({ ...props }));
  const { at, isItem } = opening;
  const draft = new Draft(useCore('ledger', 'pen', 'settings', 'store'), 'tracks', opening);
  const track = $derived(draft.state.tracks.get(draft.key));
  /** A mark that is being edited stands after any starting value, and so counts from the marks alone. */
  const value = $derived(at ? track?.value : (draft.row?.value as number | undefined));
  const isKnown = $derived(value !== undefined);
  let change = $state(at?.mark.change ?? (isItem ? 1 : null));
  /** Each is undefined until the player touches it, and null once it is cleared. */
  let typedMost: number | null | undefined = $state(at?.mark.most);
  let typedLeast: number | null | undefined = $state(at?.mark.least);
  const most = $derived(typedMost === undefined ? (track?.most ?? null) : typedMost);
  const least = $derived(typedLeast === undefined ? (track?.least ?? null) : typedLeast);
  const now = $derived((value ?? 0) + (change ?? 0));
  const top = $derived(most || (track?.most ? undefined : draft.row?.max));
  const floor = $derived(least ?? draft.row?.min ?? 0);
  const noun = isItem ? 'an item' : 'a track';

  const says = $derived.by(() => {
    if (!draft.name)
      return isItem
        ? 'Rope, torches, coin: anything that is carried.'
        : 'Health, stress, luck: anything that is counted.';
    const beyond = now > (top ?? Infinity) ? ', above its top' : now < floor ? ', below its lowest' : '';
    return `Will be ${trackFigure(now, top)}${beyond}`;
  });

  function send(): unknown {
    const isLimited = most !== (track?.most ?? null) || least !== (track?.least ?? null);
    if (isKnown && change === null && !isLimited) throw new Error('Type the change: 2 or -2, say.');
    if (least !== null && least >= (top ?? Infinity)) throw new Error('Its lowest must be below its top.');
    draft.refuseOther('track', 'item', 'stat');
    const named = draft.named();
    const mark: TrackMark = {
      ...trackMark(named, { value: value ?? 0 }, wholeIn('The amount', change ?? 0)),
      // A measure of 0 is how a mark takes the measure away.
      most: most === null ? track?.most && 0 : wholeIn('The measure', most),
      ...(least !== (track?.least ?? null) && { least: wholeIn('The lowest', least ?? 0) }),
    };
    return draft.write([...(track ? [] : startMarks(named, value ?? 0)), mark]);
  }
</script>

<ChangeForm
  {draft}
  nameLabel={isItem ? 'Item' : undefined}
  values={[change, most, least]}
  title={isKnown ? `Change ${noun}` : `A new ${isItem ? 'item' : 'track'}`}
  submit={isKnown ? 'Change' : 'Add'}
  isNew={!isKnown}
  {says}
  onsubmit={send}
>
  {#snippet afterName()}
    <Field label={isKnown ? 'Change' : isItem ? 'How many' : 'Starts at'}>
      <input type="number" data-first bind:value={change} />
    </Field>
    {#if !isItem}
      <Field label="Out of">
        <input
          type="number"
          min="1"
          placeholder={String(top ?? 'optional')}
          bind:value={() => most, (typed) => (typedMost = typed)}
        />
      </Field>
      <Field label="Lowest">
        <input type="number" placeholder={String(floor)} bind:value={() => least, (typed) => (typedLeast = typed)} />
      </Field>
    {/if}
  {/snippet}
  {#snippet rule()}<p>
      A track is the sum of its changes, and with a top it reads “4 of 6”. One with no top is an item, which can be
      handed over. To change either as you write, type <code>/health -2</code>.
    </p>{/snippet}
</ChangeForm>
