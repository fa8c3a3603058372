/** `compute`, done once for each object for as long as that lives. Neither the object nor the result may change. */
export function memoised<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => known.get(key) ?? known.getOrInsertComputed(key, compute);
}
