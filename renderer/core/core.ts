import { createContext } from 'svelte';
import type { Host, OpenedCampaign, Start } from '#shared/api.ts';
import { fairDice, type DiceSource } from '#shared/dice/source.ts';
import type { Stage } from '../ui/stage.svelte.ts';
import { Arranger } from './store/arranger.ts';
import { Commands } from './commands.svelte.ts';
import { Features } from './features.svelte.ts';
import { feedLedger } from './store/feed-ledger.ts';
import { Indexer } from './store/indexer.ts';
import { LiveLedger } from './store/live-ledger.svelte.ts';
import { Memory } from './store/memory.svelte.ts';
import { Mentions } from './store/mentions.svelte.ts';
import { Moment } from './panes/moment.svelte.ts';
import { PageStore } from './store/page-store.svelte.ts';
import type { Pane } from './panes/pane.svelte.ts';
import { Panes } from './panes/panes.svelte.ts';
import { Pen } from './pen.ts';
import { Settings } from './store/settings.svelte.ts';

/** The parts of an open campaign. Nothing takes them all: code names those that it needs, and is handed those. */
interface Core {
  readonly host: Host;
  /** Which host this is, the recent campaigns, and where new ones go. */
  readonly start: Start;
  readonly folder: string;
  readonly stage: Stage;
  readonly store: PageStore;
  readonly panes: Panes;
  /** The journal's pane, where rolls go. */
  readonly journal: Pane;
  readonly moment: Moment;
  readonly ledger: LiveLedger;
  readonly pen: Pen;
  readonly arranger: Arranger;
  readonly index: Indexer;
  readonly mentions: Mentions;
  readonly settings: Settings;
  readonly memory: Memory;
  readonly features: Features;
  readonly commands: Commands;
  /** The system's secure dice. */
  readonly dice: DiceSource;
}

/** The parts that a function or a class is handed: `Needs<'pen' | 'stage'>`. */
export type Needs<Name extends keyof Core> = Pick<Core, Name>;

const [useWhole, provideWhole] = createContext<Core>();

/** The parts that a component is handed: `useCore('pen', 'stage')`. */
export function useCore<Name extends keyof Core>(...names: [Name, ...Name[]]): Needs<Name> {
  const core = useWhole();
  return Object.fromEntries(names.map((name) => [name, core[name]])) as Needs<Name>;
}

/** Makes the parts of a campaign, for the component that calls it and those inside. `close` stops them. */
export function provideCore(host: Host, start: Start, stage: Stage, opened: OpenedCampaign): Core & { close(): void } {
  const ledger = new LiveLedger(opened.paths);
  const store = new PageStore(host, start.readOnly, feedLedger(ledger, stage));
  ledger.onTakenUp((kinds) => store.takeUp(kinds));
  const panes = new Panes(store, ledger, stage);
  const moment = new Moment(panes.journal, ledger, stage);
  const index = new Indexer(host, opened.folder, ledger, store);
  const settings = new Settings(store, opened);
  const arranger = new Arranger(host, ledger, store, index, stage);
  const features = new Features(settings, stage);
  const stops = [
    host.on('pages.changed', (change) => {
      for (const follower of [ledger, store, panes, index]) follower.follow(change);
    }),
    host.on('save.state', (state) => (store.disk = state)),
    host.on('renames.changed', (progress) => arranger.renames.follow(progress)),
  ];
  const core = {
    host,
    start,
    folder: opened.folder,
    stage,
    store,
    panes,
    journal: panes.journal,
    moment,
    ledger,
    pen: new Pen(store, panes, moment, ledger, arranger, stage),
    arranger,
    index,
    mentions: new Mentions(ledger, index, (reading) => stage.attempt(reading)),
    settings,
    memory: new Memory(host, opened.memory),
    features,
    commands: new Commands(features, settings, ledger, stage, start.host),
    dice: fairDice(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0),
    close(): void {
      for (const stop of stops) stop();
      index.close();
      store.close();
      panes.destroy();
    },
  };
  provideWhole(core);
  return core;
}
