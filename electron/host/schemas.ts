import * as z from 'zod/mini';
import type { HostRequests, Params, StorageRequests } from '#shared/api.ts';

/** The shape of each request's one parameter. Whether a path stays inside the campaign is for storage to say. */
type Schemas = { [Name in keyof (StorageRequests & HostRequests)]: z.ZodMiniType<Params<Name>[0]> };

const nothing = z.undefined();
const text = z.string();
const name = z.string().check(z.minLength(1), z.maxLength(4096));
/** A path as the player typed it. Storage says what is wrong with it. */
const place = z.string();
const count = z.int().check(z.nonnegative());
const bytes = z.instanceof(Uint8Array);
const files = z.array(z.object({ path: name, content: z.union([text, bytes]) }));
const path = z.object({ path: name });
const folder = z.object({ folder: place });
const id = z.object({ id: name });
const version = z.object({ path: name, id: name });

const step = z.discriminatedUnion('op', [
  z.object({ op: z.literal('create'), path: name, text }),
  z.object({ op: z.literal('move'), path: name, to: name }),
  z.object({ op: z.literal('trash'), path: name }),
  z.object({ op: z.literal('edit'), path: name, before: text, after: text }),
]);

const renaming = z.object({ to: name, formers: z.array(z.object({ path: name, name })) });

const mend = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('twice'), path: name, other: name }),
  z.object({ kind: z.literal('numbers'), numbers: z.array(count) }),
  z.object({ kind: z.literal('links'), targets: z.array(text) }),
  z.object({ kind: z.literal('files'), paths: z.array(name) }),
]);

const menuCommand = z.object({
  id: name,
  title: name,
  menu: z.enum(['File', 'Edit', 'Format', 'Play', 'View', 'Help']),
  group: z.optional(name),
  key: z.optional(name),
});

const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  textSize: z.number().check(z.positive()),
  lineWidth: z.number().check(z.positive()),
  spelling: z.boolean(),
  leftPanel: z.boolean(),
  rightPanel: z.boolean(),
  keys: z.record(name, text),
});

export const schemas: Schemas = {
  'preferences.set': z.partial(preferences),
  'memory.set': z.object({ key: name, value: z.unknown() }),
  'campaign.create': z.object({ parent: place, name: text, files }),
  'campaign.sample': z.object({ name, files }),
  'campaign.open': folder,
  'campaign.close': nothing,
  'campaign.forget': folder,
  'campaign.rescue': z.object({ parent: place }),
  'campaign.give': z.object({ folder: place, files }),
  'pages.stat': nothing,
  'pages.read': z.object({ paths: z.array(name) }),
  'page.open': z.object({ path: name, isAhead: z.optional(z.boolean()) }),
  'page.seen': path,
  'page.sync': z.object({
    path: name,
    revision: count,
    changes: z.array(z.object({ from: count, to: count, insert: text })),
    after: z.optional(count),
  }),
  'page.putBack': path,
  'pages.flush': nothing,
  'batch.apply': z.object({ label: text, steps: z.array(step), renaming: z.optional(renaming) }),
  'batch.undo': id,
  'image.add': z.object({ name: text, bytes }),
  'files.list': nothing,
  'games.list': nothing,
  'games.read': nothing,
  'games.add': z.object({ name, text }),
  'history.list': path,
  'history.read': version,
  'history.restore': version,
  'trash.list': nothing,
  'trash.read': id,
  'trash.restore': id,
  'offers.list': nothing,
  'offer.restore': id,
  'offer.dismiss': id,
  'conflicts.list': nothing,
  'conflict.read': z.object({ path: name, copy: name }),
  'conflict.resolve': z.object({ path: name, copy: name, text, from: z.optional(text) }),
  'mends.list': z.object({ deadLinks: z.array(text), namesakes: z.array(z.tuple([name, name])) }),
  'mend.apply': mend,

  'app.start': nothing,
  'path.pick': z.object({ title: text, want: z.enum(['folder', 'file', 'new file']), suggested: z.optional(text) }),
  'menu.set': z.object({ commands: z.array(menuCommand) }),
  'menu.enable': z.object({ enabled: z.boolean() }),
  'link.open': z.object({ url: text }),
  'page.reveal': path,
  'spelling.know': z.object({ words: z.array(text) }),
  'app.readyToClose': z.object({ unsent: z.boolean() }),
};
