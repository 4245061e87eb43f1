import { expect, test } from 'vitest';
import { overruled } from './overruling.ts';

test('overruling keeps what first fell, and going back to it leaves no trace', () => {
  const once = overruled({ result: 'ash' }, 'wolf');
  expect(overruled(once, 'debt')).toEqual({ result: 'debt', fell: 'ash' });
  expect(overruled(once, 'ash')).toEqual({ result: 'ash' });
});
