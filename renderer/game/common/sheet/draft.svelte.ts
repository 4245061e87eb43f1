import type { Component } from 'svelte';
import type { Mark, State } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { takeAsides } from '#shared/markdown/private.ts';
import { tidy } from '#shared/marks/words.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { holderOf, namedOn } from '#shared/systems/sheets/holder.ts';
import { nameAmong, wholeName, type Named } from '#shared/systems/sheets/named.ts';
import { isCounted, rowsOf, type Play, type Row } from '#shared/systems/sheets/sheet.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import type { Needs } from '../../../core/core.ts';
import type { MarkAction, MarkAt } from '../../../core/feature.ts';
import { amendUnit } from '../../../core/units.ts';
import { playOf } from './play.ts';

/** The lists of a sheet, as the state names them. */
export type SheetList = 'skills' | 'stats' | 'tracks' | 'details';

export const listOf = (row: Row): SheetList => (isCounted(row) ? 'tracks' : row.kind === 'stat' ? 'stats' : 'details');

type Given = Needs<'ledger' | 'pen' | 'settings' | 'store'>;

/** What a form is opened on: an owner and perhaps a name, or a mark to edit. */
export type Opening<M extends Mark = Mark> = {
  readonly owner: Owner | null;
  readonly name?: string;
  readonly at?: MarkAt<M>;
};

/** The opening that edits a mark. Throws if its owner is unknown. */
export function openingOn<M extends Mark>({ ledger }: Needs<'ledger'>, at: MarkAt<M>): Opening<M> {
  const { directory } = ledger;
  const owner = directory.ownerOfMark(at.mark, directory.at(at.page));
  if (owner === undefined) throw new Error('Mend this mark’s owner first: it is not clear whose it is.');
  return { owner, at };
}

/** The action that opens `form` on a mark. */
export function editWith<M extends Mark>(
  core: Needs<'ledger' | 'stage'>,
  form: Component<Opening<M>>,
  at: MarkAt<M>,
  title = 'Edit…',
): MarkAction {
  return { title, run: () => core.stage.form(form, openingOn(core, at)) };
}

/** A change to one thing on a sheet while it is being made, with the state just before its place. */
export class Draft {
  owner: Owner | null = $state.raw(null);
  name = $state('');
  reason = $state('');
  /** Writes on the owner's own page, which says how things stood when the campaign began. */
  fromStart = $state(false);

  readonly list: SheetList;
  readonly at: MarkAt | undefined;
  readonly #core: Given;
  readonly #firstKey: string;
  readonly #firstReason: string;

  readonly state: State = $derived.by(() => {
    const { ledger, pen } = this.#core;
    return this.at ? ledger.stateBefore(this.at) : pen.state();
  });

  readonly key: string = $derived(ownedKey(this.owner, this.name));
  readonly play: Play = $derived.by(() => playOf(this.#core, this.state));
  readonly #sheet = $derived.by(() => (this.list === 'skills' ? [] : rowsOf(this.play, this.owner)));
  readonly #listed = $derived(this.#sheet.filter((row) => listOf(row) === this.list));
  readonly names: string[] = $derived.by(() =>
    (this.list === 'skills' ? heldBy(this.state.skills, this.owner) : this.#listed).map(({ name }) => name),
  );
  /** What has this name on the sheet already, whether by a mark or from a game. A skill has none. */
  readonly row: Row | undefined = $derived(this.#listed.find(({ name }) => sameName(name, this.name)));

  constructor(core: Given, list: SheetList, { owner, name = '', at }: Opening) {
    this.#core = core;
    this.list = list;
    this.at = at;
    const [holder, mark] =
      at && list !== 'skills' ? holderOf(this.state, at.mark as Named, owner) : [owner, at?.mark as Named | undefined];
    this.owner = holder;
    this.name = mark ? nameAmong(this.state[list], holder, mark) : name;
    this.reason = this.name === mark?.name ? (mark.reason ?? '') : '';
    this.#firstKey = this.key;
    this.#firstReason = this.reason;
  }

  /** Whether it is about another name, or another owner, than when it was opened. */
  get isMoved(): boolean {
    return this.key !== this.#firstKey;
  }

  /** The fields that the draft's mark starts with. Throws if there is no name. */
  named(): Pick<Named, 'owner' | 'name' | 'reason'> {
    const name = this.state[this.list].get(this.key)?.name ?? this.row?.name ?? tidy(this.name);
    if (!name)
      throw new Error(this.list === 'details' ? 'Give it a name first.' : `Name the ${this.list.slice(0, -1)} first.`);
    return { owner: undefined, ...namedOn(this.owner, name), reason: tidy(this.reason) || undefined };
  }

  /** Throws if the sheet has this name as another kind of thing. */
  refuseOther(...kinds: Row['kind'][]): void {
    const other = this.#sheet.find(({ name, kind }) => sameName(name, this.name) && !kinds.includes(kind));
    if (other) throw new Error(`“${other.name}” is on this sheet already, as something else. Choose another name.`);
  }

  /** A name that the sheet knows has dropped any aside typed with it. The pen writes that under the marks. */
  protected withAsides(marks: readonly Mark[]): Mark[] {
    const { asides } = takeAsides(this.name);
    return marks.map((mark, index) =>
      index === 0 && 'name' in mark && mark.name ? { ...mark, name: [mark.name, ...asides].join(' ') } : mark,
    );
  }

  write(marks: readonly Mark[]): Promise<void> | void {
    const { pen } = this.#core;
    const before = this.state;
    if (this.fromStart && this.owner) return pen.append(this.owner.path, this.withAsides(marks));
    if (this.at) return this.amend(() => marks);
    pen.write(this.withAsides(marks));
    this.written?.(before, marks);
  }

  /** Replaces the mark that it was opened on, and what that brought about. */
  amend(by: (brought: readonly Mark[]) => readonly Mark[]): void {
    if (!this.at) return;
    const before = this.state;
    let added: readonly Mark[] = [];
    amendUnit(this.#core, this.at, (brought) => {
      const marks = by(brought);
      added = marks.slice(1).filter((mark) => !brought.includes(mark));
      return this.withAsides(marks);
    });
    this.written?.(before, added);
  }

  /** Hears of the marks that it has added to an entry, and the state just before them. */
  protected written?(before: State, marks: readonly Mark[]): void;

  /** The mark that it was opened on, with nothing changed but its reason and the spelling of its name. */
  reworded<M extends Named>(mark: M): M {
    const { name, reason } = this.named();
    const isAsOpened = this.name === mark.name || this.name === wholeName(mark);
    return isAsOpened && (reason ?? '') === this.#firstReason ? mark : { ...mark, name, reason };
  }
}

const LARGEST = 1e9;

/** The value of a number field. Throws unless it is a whole number. */
export function wholeIn(label: string, value: number | null): number {
  if (value !== null && Number.isInteger(value) && Math.abs(value) <= LARGEST) return value;
  throw new Error(`${label} must be a whole number, of at most a billion.`);
}
