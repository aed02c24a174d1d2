/**
 * Any value as JSON text. It runs in the page's own world, where JSON, the constructors and the
 * methods of arrays may have been replaced, so it keeps to syntax where it can. It is sent as it
 * stands, and so has no imports.
 * @param {unknown} given
 */
export function toJson(given) {
  const MOST_VALUES = 5e6;
  const DEEPEST = 500;
  /** @type {any} */
  const plain = {};
  /** @type {unknown[]} */
  const around = [];
  let values = 0;
  /** @type {(text: string) => string} */
  const quote = (text) =>
    `"${text.toWellFormed().replace(/[^ !#-[\]-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;

  /** @type {(value: any, depth: number) => string} */
  const write = (value, depth) => {
    if (++values > MOST_VALUES)
      throw `the script ran, and its value has more than ${MOST_VALUES} parts`;
    if (typeof value === 'string' || typeof value === 'bigint') return quote(`${value}`);
    if (typeof value === 'boolean' || (typeof value === 'number' && value - value === 0))
      return `${value}`;
    if (typeof value !== 'object' || value === null) return 'null';
    for (let i = 0; i < depth; i++) if (around[i] === value) return '"[circular]"';
    if (depth >= DEEPEST) return '"[too deep]"';
    if (value.window === value) return '"[Window]"';
    const kind = plain.toString.call(value).slice(8, -1);
    if (/^(Error|DOMException|RegExp|String)$/.test(kind)) return quote(`${value}`);
    if (kind !== 'Object' && value.nodeType)
      return quote(`[${kind === 'HTMLFormElement' ? 'FORM' : value.nodeName}]`);
    around[depth] = value;
    // A toJSON that all arrays or all objects have is a library's, and gives text for its own use.
    const own =
      kind !== 'Array' && typeof value.toJSON === 'function' && value.toJSON !== plain.toJSON
        ? value.toJSON()
        : value;
    if (own !== value) return write(own, depth + 1);
    let text = '';
    /** @type {(key: unknown, each: unknown) => void} */
    const field = (key, each) => {
      if (each !== undefined && typeof each !== 'function')
        text += `,${quote(typeof key === 'string' ? key : write(key, depth + 1))}:${write(each, depth + 1)}`;
    };
    if (kind === 'Map') {
      for (const entry of value) field(entry[0], entry[1]);
    } else if (kind === 'Array' || Symbol.iterator in value) {
      for (const each of value) text += `,${write(each, depth + 1)}`;
      return `[${text.slice(1)}]`;
    } else {
      for (const key in value) if (plain.hasOwnProperty.call(value, key)) field(key, value[key]);
    }
    return `{${text.slice(1)}}`;
  };
  return write(given, 0);
}
