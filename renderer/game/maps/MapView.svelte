<!-- @component A map with its tools above it, and under it the slider that replays the journey. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cellOf, isSeen } from '#shared/systems/maps/scene.ts';
  import { useCore } from '../../core/core.ts';
  import { isShortcut } from '../../ui/type-ahead.ts';
  import { brush } from './brushing.ts';
  import { directionOf } from './directions.ts';
  import { Hand } from './hand.svelte.ts';
  import { MapActs } from './map-acts.svelte.ts';
  import { useMapOpener } from './opener.svelte.ts';
  import PinForm from './PinForm.svelte';
  import Replay from './Replay.svelte';
  import { ShownMap } from './shown-map.svelte.ts';
  import { Surface } from './surface.ts';
  import Tools, { toolsOf } from './Tools.svelte';

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const PAN = 160;

  const { path }: { path: string } = $props();
  const core = useCore(
    'arranger',
    'commands',
    'dice',
    'journal',
    'ledger',
    'moment',
    'panes',
    'pen',
    'settings',
    'stage',
    'store',
  );
  const { commands, journal, panes, stage } = core;
  const opener = useMapOpener();
  // svelte-ignore state_referenced_locally
  const map = new ShownMap(core, path);
  const acts = new MapActs(core, map);
  const hand = new Hand(core, map, acts);

  let frame: HTMLElement;
  let surface: Surface | undefined = $state.raw();
  let scale = $state(1);
  const party = $derived(map.scene.trail.at(-1));

  const privateKeys = $derived(
    JSON.stringify(hand.scene.pins.filter((pin) => map.isPrivate(pin)).map(({ key }) => key)),
  );
  // By way of its text, so that the map is not painted again for every mark.
  const privatePins = $derived(new Set(JSON.parse(privateKeys) as string[]));

  $effect(() => (map.isReady ? untrack(draw) : undefined));

  function draw(): () => void {
    const { geometry, scene } = map;
    const drawn = new Surface(frame, geometry, {
      clicked: (point) => hand.paint || stage.attempt(() => hand.actAt(point)),
      pinClicked(key, element) {
        const pin = hand.scene.pins.find((each) => each.key === key);
        frame.focus();
        if (pin) stage.attempt(() => hand.actOnPin(pin, element));
      },
      zoomed: (now) => (scale = now),
    });
    const spot =
      opener.wanted?.spot ?? party ?? (scene.settings.image ? undefined : (hand.scene.pins[0]?.at ?? '0202'));
    drawn.start(spot === undefined ? undefined : geometry.pointOf(spot), scene.settings.grid !== undefined);
    hand.cursor = (spot && cellOf(spot, geometry)) || geometry.cellAt(drawn.centre);
    if (panes.active === panes.beside && !stage.openDialog) frame.focus();
    surface = drawn;
    return () => ((surface = undefined), drawn.destroy());
  }

  $effect(() => {
    const painting = { scene: hand.scene, picture: map.picture, veilOpacity: hand.seesAll ? 0.55 : 1 };
    const isShown = party !== undefined && (hand.seesAll || isSeen(map.scene, party));
    surface?.show(painting, isShown ? party : undefined, privatePins);
  });

  $effect(() => {
    const spot = opener.wanted?.path === path ? opener.wanted.spot : undefined;
    if (!surface || !opener.wanted) return;
    opener.wanted = null;
    if (spot) hand.cursor = cellOf(spot, map.geometry);
  });

  // The cursor goes with the party, through an undo or a replay too, and the view goes with the cursor.
  $effect(() => {
    if (party !== undefined && untrack(() => surface)) hand.cursor = untrack(() => cellOf(party, map.geometry));
  });
  $effect(() => {
    surface?.showCursor(hand.cursor);
    if (hand.cursor) surface?.keepInView(untrack(() => map.geometry).centre(hand.cursor));
  });

  $effect(() => {
    const { paint } = hand;
    if (surface && paint)
      return brush(frame, surface, map.geometry, (cells) => stage.attempt(() => acts.paint(cells, paint)));
  });

  function actAtCursor(): unknown {
    const pin = hand.pinAtCursor;
    const element = pin && surface?.elementOf(pin);
    if (pin && element) return hand.actOnPin(pin, element);
    return hand.cursor && hand.actAt(map.geometry.centre(hand.cursor));
  }

  function moveCursor([across, down]: [number, number]): void {
    const { col = 1, row = 1 } = hand.cursor ?? {};
    hand.cursor = map.geometry.nearest({ col: col + across, row: row + down });
  }

  function actOf(event: KeyboardEvent): (() => unknown) | undefined {
    const { key, code, shiftKey } = event;
    const step = commands.keys.commandsFor(event).find(({ id }) => id === 'undo' || id === 'redo');
    if (step) return () => acts.steps.take(step.id === 'undo' ? 'undo' : 'redo');
    if (isShortcut(event)) return undefined;
    const direction = directionOf(code, map.settings.grid);
    const [arrow, tool] = [ARROWS[key], toolsOf(map.settings)[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1]];
    if (direction !== undefined) return () => hand.stepToward(direction);
    if (arrow) return () => (shiftKey ? surface?.pan({ x: arrow[0] * PAN, y: arrow[1] * PAN }) : moveCursor(arrow));
    if (tool) return () => hand.take(tool);
    return {
      Enter: actAtCursor,
      ' ': actAtCursor,
      '+': () => surface?.zoom(1),
      '=': () => surface?.zoom(1),
      '-': () => surface?.zoom(-1),
      PageDown: () => hand.toNextPin(1),
      PageUp: () => hand.toNextPin(-1),
      Home: () => party && (hand.cursor = cellOf(party, map.geometry)),
      Escape: () => (hand.held ? (hand.held = null) : journal.focus()),
    }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    const act = actOf(event);
    if (!act) return;
    event.preventDefault();
    stage.attempt(act);
  }
</script>

<svelte:window onfocus={() => map.retry()} />

<div class="map" data-keeps-keys>
  <Tools {map} {acts} {hand} onchosen={() => frame.focus()} />
  <div class="middle">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class="map-surface"
      role="application"
      aria-label="Map of {map.page?.name}"
      aria-describedby="map-keys"
      tabindex="0"
      data-takes-keys
      bind:this={frame}
      {onkeydown}
    ></div>
    {#if map.fault}
      <p class="note">
        <span class="error" role="alert">{map.fault} All that is marked on the map is kept.</span>
        <button class="link" onclick={() => map.retry()}>Try again</button> ·
        <button class="link" onclick={() => acts.openSettings()}>Choose another…</button>
      </p>
    {/if}
    {#if hand.naming !== null}
      {#key hand.naming}
        {const naming = hand.naming}
        <PinForm
          pin={typeof naming === 'string' ? undefined : naming}
          onpin={(name, isPrivate) =>
            typeof naming === 'string' ? acts.pin(name, naming, isPrivate) : acts.rename(naming, name)}
          onclose={() => ((hand.naming = null), frame.focus())}
        />
      {/key}
    {/if}
    <div class="under hint">
      <p role="status">{hand.told}</p>
      <p id="map-keys" role="status">{hand.hint}</p>
    </div>
  </div>
  <Replay {map} {scale} onzoom={(steps) => surface?.zoom(steps)} />
</div>

<style>
  .map {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .middle {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .map-surface {
    height: 100%;
  }

  .note,
  .under p {
    padding: 3px 9px;
    border-radius: var(--radius);
    background: var(--paper);
  }

  .note {
    position: absolute;
    inset: 10px 16px auto;
    border: 1px solid var(--no);
    font-size: 13px;
  }

  .under {
    position: absolute;
    inset: auto 15px 8px;
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 8px;
    pointer-events: none;
  }

  #map-keys {
    flex: none;
    max-width: 60%;
  }

  .under p:empty {
    padding: 0;
  }
</style>
