/**
 * Iron Vault, the Obsidian plugin for Ironsworn, records its rolls as code. These give them back as lines to read.
 * The page itself is never changed, and the lines are no marks: the ledger does not see them.
 */
import type { Shown } from '../marks/kind.ts';
import { capitalised } from '../marks/words.ts';
import { readKdl, type KdlNode } from './kdl.ts';

type Field = string | undefined;

/** The lines for what stands between the fences of a block of mechanics. */
export function ironVaultBlock(source: string): Shown[] {
  return readKdl(source).flatMap(linesOf);
}

/** The line for a code span's text, such as `iv-meter:Health|5|4`. Null if it is not Iron Vault's, or is cut short. */
export function ironVaultSpan(code: string): Shown | null {
  const found = /^iv-([a-z-]+):(.+)$/.exec(code.trim());
  const span = SPANS.get(found?.[1] ?? '');
  const fields = found?.[2]?.split(/(?<!\\)\|/).map((field) => field.replaceAll('\\|', '|')) ?? [];
  return span && fields.length >= span.fields ? span.read(fields) : null;
}

/** `Face Danger (Heart, 4 + 3 = 7 vs 6 and 4) → Strong hit` */
export function ironVaultWords({ label, subject, notes = [], working, result }: Shown): string {
  const detail = [...notes, working].filter(Boolean).join(', ');
  return [subject || label, detail && `(${detail})`, result && `→ ${result}`].filter(Boolean).join(' ');
}

interface Roll {
  readonly stat?: Field;
  /** The action die, the stat and the adds; or a progress score alone. */
  readonly sum: readonly Field[];
  readonly against: readonly Field[];
  readonly burnt?: Field;
}

const HIGHEST_SCORE = 10;
const OUTCOMES = [
  { result: 'Miss', tone: 'no' },
  { result: 'Weak hit', tone: 'accent' },
  { result: 'Strong hit', tone: 'yes' },
] as const;

function move(subject: string, roll?: Roll, notes: readonly Field[] = []): Shown {
  const base = { role: 'action', label: 'Move', subject } as const;
  const all = [roll?.stat, ...notes, roll?.burnt && 'momentum burnt'].filter((note): note is string => !!note);
  if (!roll) return { ...base, notes: all };
  const terms = (roll.burnt ? [roll.burnt] : roll.sum).map(Number).filter((term, at) => at === 0 || term);
  const score = Math.min(
    HIGHEST_SCORE,
    terms.reduce((sum, term) => sum + term, 0),
  );
  const [first = NaN, second = NaN] = roll.against.map(Number);
  if (Number.isNaN(score + first + second)) return { ...base, notes: all };
  const { result, tone } = OUTCOMES[Number(score > first) + Number(score > second)] ?? OUTCOMES[0];
  const working = `${terms.length > 1 ? `${terms.join(' + ')} = ` : ''}${score} vs ${first} and ${second}`;
  return { ...base, notes: all, working, result: first === second ? `${result} with a match` : result, tone };
}

function change(label: string, subject: Field = '', result?: Field, ...notes: Field[]): Shown {
  return { role: 'change', label, subject, notes: notes.filter((note): note is string => !!note), result };
}

function oracle(subject: Field = '', roll: Field, result: Field): Shown {
  return { role: 'table', label: 'Oracle', subject, working: roll, result };
}

const fromTo = (from: Field, to: Field): Field => (from && to ? `${from} to ${to}` : to);
const segments = (to: Field, of: Field): Field => (to && of ? `${to} of ${of}` : to);
const boxes = (ticks: number): Field => (Number.isNaN(ticks) ? undefined : `${ticks / 4} of 10 boxes`);
const option = (fields: readonly string[], name: string): Field =>
  fields.find((field) => field.startsWith(`${name}=`))?.slice(name.length + 1);

function actionSpan(name: string, [stat, die, value, adds, first, second, ...rest]: readonly string[]): Shown {
  const burnt = option(rest, 'burn')?.split(':')[0];
  const reasons = option(rest, 'adds')?.replace(/(-?\d{1,3})\(([^()]*)\),?/g, '+$1 $2, ');
  return move(name, { stat, sum: [die, value, adds], against: [first, second], burnt }, [reasons?.replace(/, $/, '')]);
}

function rerollSpan([
  which,
  ,
  face = '',
  stat = '',
  value = '',
  adds = '',
  first = '',
  second = '',
  die = '',
]: string[]): Shown {
  const now = (name: string, old: string): string => (which === name ? face : old);
  return actionSpan('Reroll', [stat, now('action', die), value, adds, now('vs1', first), now('vs2', second)]);
}

type SpanReader = readonly [name: string, fields: number, read: (fields: string[]) => Shown];

const SPANS = new Map(
  (
    [
      ['move', 7, ([name = '', ...rest]) => actionSpan(name, rest)],
      ['action-roll', 6, (fields) => actionSpan('Action roll', fields)],
      ['reroll', 9, rerollSpan],
      ['progress', 5, ([name = '', stat, score, ...dice]) => move(name, { stat, sum: [score], against: dice })],
      ['noroll', 1, ([name = '']) => move(name)],
      ['oracle', 3, ([name, roll, result]) => oracle(name, roll, result)],
      ['dice', 2, ([dice = '', result]) => ({ role: 'dice', label: 'Roll', subject: withFaces(dice), result })],
      ['meter', 3, ([name, from, to]) => change('Meter', name, fromTo(from, to))],
      ['burn', 2, ([from, to]) => change('Meter', 'Momentum', fromTo(from, to), 'burnt')],
      ['initiative', 3, ([name, from, to]) => change('Combat', name, fromTo(from, to))],
      ['entity-create', 2, ([kind, name]) => change('New', name, undefined, kind)],
      ['track-create', 1, ([name]) => change('Track', name, 'added')],
      ['track-advance', 4, ([name, , , to, rank]) => change('Track', name, boxes(Number(to)), rank)],
      ['track-complete', 1, ([name]) => change('Track', name, 'completed')],
      ['track-reopen', 1, ([name]) => change('Track', name, 'reopened')],
      ['clock-create', 1, ([name]) => change('Clock', name, 'added')],
      ['clock-advance', 4, ([name, , , to, , of]) => change('Clock', name, segments(to, of))],
      ['clock-resolve', 1, ([name]) => change('Clock', name, 'resolved')],
    ] satisfies SpanReader[]
  ).map(([name, fields, read]: SpanReader) => [name, { fields, read }]),
);

const withFaces = (dice: string): string =>
  dice.replace(/\{([^{}]*)\}/g, (_, faces: string) => ` (${faces.replaceAll('+', ' ')})`);

/** A name without the link into the rule book or the vault that Iron Vault wraps it in. */
const plain = (text: string): string =>
  text.replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2');

/** Most nodes take each value either by its name or in order. */
function valuesOf(node: KdlNode, ...names: string[]): Field[] {
  const args = [...node.args];
  return names.map((name) => node.props.get(name) ?? args.shift()).map((value) => value && plain(value));
}

/** The roll that stands after `node`, or undefined if the node has nothing to do with the dice. */
function rollAfter(node: KdlNode, before?: Roll): Roll | undefined {
  if (node.name === 'roll') {
    const named = node.props.has('stat-name') || Number.isNaN(Number(node.args[0] ?? 0));
    const values = valuesOf(node, ...(named ? ['stat-name'] : []), 'action', 'stat', 'adds', 'vs1', 'vs2');
    return { stat: named ? values.shift() : undefined, sum: values.slice(0, 3), against: values.slice(3) };
  }
  if (node.name === 'progress-roll') {
    const [score, ...against] = valuesOf(node, 'score', 'vs1', 'vs2');
    return { stat: valuesOf(node, 'name')[0]?.replace(/^\d+$/, ''), sum: [score], against };
  }
  if (!before) return undefined;
  if (node.name === 'burn') return { ...before, burnt: valuesOf(node, 'from')[0] };
  if (node.name !== 'reroll') return undefined;
  const [die = before.sum[0], first = before.against[0], second = before.against[1]] = valuesOf(
    node,
    'action',
    'vs1',
    'vs2',
  );
  return { ...before, sum: [die, ...before.sum.slice(1)], against: [first, second] };
}

function moveLines(node: KdlNode): Shown[] {
  const [name, id = 'Move'] = valuesOf(node, 'name', 'id');
  const notes: Field[] = [];
  const after: Shown[] = [];
  let roll: Roll | undefined;
  for (const child of node.children) {
    const next = rollAfter(child, roll);
    if (child.name === 'add') notes.push(`+${valuesOf(child, 'amount', 'from').filter(Boolean).join(' ')}`);
    else if (!next) after.push(...linesOf(child));
    if (child.name === 'reroll') notes.push('rerolled');
    roll = next ?? roll;
  }
  const fromId = id.slice(id.lastIndexOf('/') + 1).replaceAll('_', ' ');
  return [move(name ?? capitalised(fromId), roll, notes), ...after];
}

const TICKS: Readonly<Record<string, number>> = { troublesome: 12, dangerous: 8, formidable: 4, extreme: 2, epic: 1 };

function ticksOf({ props }: KdlNode, end: 'from' | 'to'): number {
  return Number(props.get(end) ?? Number(props.get(`${end}-boxes`)) * 4 + Number(props.get(`${end}-ticks`) ?? 0));
}

function lineOf(node: KdlNode): Shown {
  const roll = rollAfter(node);
  if (roll) return move(node.name === 'roll' ? 'Action roll' : 'Progress roll', roll);
  const [name, second, third, fourth] = valuesOf(node, ...(FIELDS.get(node.name) ?? ['name']));
  const status = node.props.get('status');
  switch (node.name) {
    case '-':
      return { role: 'scene', label: 'Note', subject: name ?? '' };
    case 'oracle':
      return oracle(name, second, third);
    case 'oracle-group':
      return oracle(name, undefined, undefined);
    case 'meter':
      return change('Meter', name, fromTo(second, third));
    case 'burn':
      return change('Meter', 'Momentum', fromTo(name, second), 'burnt');
    case 'xp':
      return change('XP', 'Experience', fromTo(name, second));
    case 'initiative':
    case 'position':
      return change('Combat', node.name === 'position' ? 'Position' : 'Initiative', fromTo(name, second));
    case 'clock':
      return change('Clock', name, status ?? segments(third, fourth));
    case 'track':
      return change('Track', name, status ?? boxes(ticksOf(node, 'to')));
    case 'progress': {
      const rank = node.props.get('rank');
      const gained = Number(TICKS[rank?.toLowerCase() ?? '']) * Number(node.props.get('steps') ?? 1);
      return change('Track', name, boxes(Math.min(40, (ticksOf(node, 'from') || 0) + gained)), rank);
    }
    case 'impact':
      return change('Impact', name, second?.endsWith('false') ? 'cleared' : 'marked');
    default: {
      const named = [...node.props].flatMap(([key, value]) => (key === 'name' ? [] : `${key} ${plain(value)}`));
      const label = capitalised(node.name.replaceAll('-', ' '));
      return change(label, name, undefined, ...node.args.slice(node.props.has('name') ? 0 : 1).map(plain), ...named);
    }
  }
}

const FIELDS = new Map([
  ['oracle', ['name', 'roll', 'result']],
  ['meter', ['name', 'from', 'to']],
  ['clock', ['name', 'from', 'to', 'out-of']],
  ['impact', ['name', 'marked']],
  ...['burn', 'xp', 'initiative', 'position'].map((name): [string, string[]] => [name, ['from', 'to']]),
]);

function linesOf(node: KdlNode): Shown[] {
  if (node.name === 'move') return moveLines(node);
  const [line, within] = [lineOf(node), node.children.flatMap(linesOf)];
  if (node.name !== 'actor') return [line, ...within];
  return within.map((each) => ({ ...each, subject: [line.subject, each.subject].filter(Boolean).join(': ') }));
}
