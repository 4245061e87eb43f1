/** Dice that say by how much something on a sheet changes. Their purpose tells which way: `Health lost`. */
const ENDINGS = { '-': ' lost', '+': ' gained', '=': ' anew' } as const;

export interface Amount {
  readonly name: string;
  readonly sign: keyof typeof ENDINGS;
}

export function purposeOf({ name, sign }: Amount): string {
  return name + ENDINGS[sign];
}

export function amountIn(purpose = ''): Amount | undefined {
  const sign = (['-', '+', '='] as const).find((each) => purpose.endsWith(ENDINGS[each]));
  return sign && { name: purpose.slice(0, -ENDINGS[sign].length), sign };
}
