import type { Expression, Pool } from './expression.ts';

/** One spelling for each expression, with no spaces and only the brackets that it needs. */
export function printExpression(expression: Expression): string {
  switch (expression.type) {
    case 'number':
      return String(expression.value);
    case 'pool':
      return printPool(expression);
    case 'negative':
      return `-${within(expression.of, 3)}`;
    case 'operation': {
      const level = binding(expression);
      return within(expression.left, level) + expression.operator + within(expression.right, level + 1);
    }
  }
}

function binding(expression: Expression): number {
  if (expression.type !== 'operation') return 3;
  return expression.operator === '+' || expression.operator === '-' ? 1 : 2;
}

function within(expression: Expression, level: number): string {
  return binding(expression) < level ? `(${printExpression(expression)})` : printExpression(expression);
}

function printPool({ count, sides, explodes, keep, success }: Pool): string {
  // The zero tells a die that really has 66 sides from the two d6 of a d66.
  const die = sides === 66 || sides === 666 ? `d0${sides}` : `d${sides}`;
  return [count, die, explodes && '!', keep?.how, keep?.count, success?.comparison, success?.target].join('');
}

/** The die that picks evenly among `count` things. */
export function evenDie(count: number): string {
  return printPool({ type: 'pool', sides: count });
}
