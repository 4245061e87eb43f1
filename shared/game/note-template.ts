/** A kind of note's template, with its `{tables}` and dice rolled. */
import type { Dice } from '../dice/roll.ts';
import { QUOTE_LABEL } from '../markdown/mark-syntax.ts';
import { escapeWords } from '../marks/words.ts';
import { diceRolls } from '../systems/rolls/making.ts';
import { markOf, type Roll } from '../systems/rolls/roll.ts';
import { piecesOf, type Piece } from '../tables/calls.ts';
import type { Catalogue } from '../tables/catalogue.ts';
import { noSuchTable } from '../tables/links.ts';
import { rollTable } from '../tables/roll.ts';
import { printMark } from './marks.ts';

export interface RolledTemplate {
  readonly text: string;
  /** What the player should know about how it came out. */
  readonly remarks: readonly string[];
}

/** Each result is a roll in its sentence, which can be rerolled. In a mark's line it is plain words. */
export function rollTemplate(template: string, catalogue: Catalogue, dice: Dice): RolledTemplate {
  const remarks = new Set<string>();

  function rollOf(piece: Exclude<Piece, { words: string }>): Roll | undefined {
    if ('dice' in piece) return diceRolls([piece.dice])(dice)[0];
    const table = catalogue.find(piece.table);
    const rolled = table && rollTable(table, catalogue, dice);
    for (const remark of rolled?.remarks ?? [noSuchTable(piece.table.name)]) remarks.add(remark);
    return rolled && { throws: rolled.throws, result: rolled.result };
  }

  function fill(piece: Piece, line: string): string {
    if ('words' in piece) return piece.words;
    const roll = rollOf(piece);
    if (!roll) return 'table' in piece ? `{${piece.table.name}}` : '';
    return QUOTE_LABEL.test(line) ? escapeWords(roll.result) : printMark(markOf(roll, true));
  }

  const lines = template.split('\n').map((line) =>
    piecesOf(line)
      .map((piece) => fill(piece, line))
      .join(''),
  );
  return { text: lines.join('\n'), remarks: [...remarks] };
}
