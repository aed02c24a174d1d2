/**
 * Any value as JSON text. It runs in the page's own world, whose JSON and toJSON may have been
 * replaced, so it uses neither. It is sent as it stands, and so has no imports.
 * @param {unknown} given
 */
export async function toJson(given) {
  /** @type {Set<unknown>} */
  const around = new Set();
  /** @type {(text: string) => string} */
  const quote = (text) =>
    `"${text.toWellFormed().replace(/[^ !#-[\]-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;
  /** @type {(value: any) => string} */
  const write = (value) => {
    if (typeof value === 'string' || typeof value === 'bigint') return quote(String(value));
    if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
    if (typeof value !== 'object' || value === null) return 'null';
    if (around.has(value)) return quote('[circular]');
    if (around.size >= 500) return quote('[too deep]');
    if (value instanceof Date)
      return Number.isNaN(value.getTime()) ? 'null' : quote(value.toISOString());
    if (value instanceof Error || value instanceof RegExp || value instanceof URL)
      return quote(String(value));
    if (value instanceof Node) return quote(`[${value.nodeName}]`);
    if (value.window === value) return quote('[Window]');
    around.add(value);
    const listed = Symbol.iterator in value && !(value instanceof Map);
    const own =
      value instanceof Map
        ? [...value]
        : Object.entries(
            listed
              ? {}
              : Array.isArray(value) || typeof value.toJSON !== 'function'
                ? value
                : plain(value),
          );
    const parts = listed
      ? [...value].map(write)
      : own
          .filter(([, each]) => each !== undefined && typeof each !== 'function')
          .map(([key, each]) => `${quote(String(key))}:${write(each)}`);
    around.delete(value);
    return listed ? `[${parts.join()}]` : `{${parts.join()}}`;
  };
  /** @type {(value: any) => object} A DOMRect and its like keep their fields behind toJSON. */
  const plain = (value) => (Object.keys(value).length === 0 ? Object(value.toJSON()) : value);
  return write(await given);
}
