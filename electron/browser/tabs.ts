import type { WebSocket } from 'ws';
import type { Events, Handlers, HostRequests, OpenedCampaign, Requests } from '#shared/api.ts';
import { fromFrames, toFrames, type Call, type HostMessage } from '#shared/wire.ts';
import { answer } from '../host/answer.ts';
import type { Core } from '../host/core.ts';
import { webAddress } from '../host/links.ts';
import { readersHandlers } from './reader.ts';
import { openInSystem, showInFolder } from './system.ts';

/** The connected tabs. One of them may write; any that arrives while it is there only reads. */
export class Tabs {
  readonly #readers = new Set<WebSocket>();
  #writer: WebSocket | null = null;
  #opened: OpenedCampaign | null = null;
  /** The folder named on the command line, until the player has opened any. */
  #named: string | null;

  constructor(named: string | null) {
    this.#named = named;
  }

  emit(name: keyof Events, event: unknown): void {
    if (this.#writer) send(this.#writer, { name, event });
    this.#tellReaders(name, event);
  }

  #tellReaders(name: keyof Events, event: unknown): void {
    for (const tab of this.#readers) send(tab, { name, event });
  }

  /** The campaign that a tab starts on. */
  firstFolder({ storage }: Core): string | null {
    return this.#opened?.folder ?? this.#named ?? storage.start().folder;
  }

  welcome(tab: WebSocket, core: Core): void {
    const readOnly = this.#writer !== null && this.#writer.readyState === this.#writer.OPEN;
    if (readOnly) this.#readers.add(tab);
    else this.#writer = tab;
    const all = { ...core.handlers, ...this.#hostHandlers(core, readOnly) };
    const handlers = readOnly ? readersHandlers(all, () => this.#opened) : this.#writersHandlers(all);

    const feed = fromFrames<Call>(({ id, name, param }) => {
      void answer(handlers, name, param).then((outcome) => send(tab, { id, ...outcome }));
    });
    tab.on('message', (data: Buffer, isBinary) => {
      try {
        feed(isBinary ? data : data.toString());
      } catch {
        tab.close(1007, 'That is not a request.');
      }
    });
    tab.on('error', () => tab.terminate());
    tab.on('close', () => this.#readers.delete(tab));
  }

  #hostHandlers(core: Core, readOnly: boolean): Handlers<HostRequests> {
    const leftToTheBrowser = (): void => {};
    return {
      'app.start': () => ({ ...core.storage.start(), host: 'browser', readOnly, folder: this.firstFolder(core) }),
      'path.pick': () => null,
      'link.open': ({ url }) => openInSystem(webAddress(url)),
      'page.reveal': ({ path }) => showInFolder(core.storage.resolve(path)),
      'menu.set': leftToTheBrowser,
      'menu.enable': leftToTheBrowser,
      'spelling.know': leftToTheBrowser,
      'app.readyToClose': leftToTheBrowser,
    };
  }

  #writersHandlers(all: Handlers<Requests>): Handlers<Requests> {
    return {
      ...all,
      'campaign.open': async (request) => {
        this.#named = null;
        const opened = (this.#opened = await all['campaign.open'](request));
        this.#tellReaders('open.folder', { folder: opened.folder });
        return opened;
      },
      'campaign.close': () => {
        this.#opened = null;
        return all['campaign.close']();
      },
      'page.sync': async (request) => {
        const reply = await all['page.sync'](request);
        const event = { added: [], changed: [request.path], removed: [], moved: [] };
        if (request.changes.length > 0) this.#tellReaders('pages.changed', event);
        return reply;
      },
    };
  }
}

function send(tab: WebSocket, message: HostMessage): void {
  if (tab.readyState === tab.OPEN) for (const frame of toFrames(message)) tab.send(frame);
}
