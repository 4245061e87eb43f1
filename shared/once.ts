/** Makes a value when it is first asked for. For what is slow to make and is not needed at every start. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
