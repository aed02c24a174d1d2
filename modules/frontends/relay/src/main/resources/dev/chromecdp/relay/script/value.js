// Turns what the code returned into JSON.

const LARGEST = 64 << 20;
const DEEPEST = 200;
const SIGNATURES = { png: '89504e47', jpeg: 'ffd8ff' };

/** @param {unknown} value */
export function plain(value) {
  const result = convert(value, []);
  if ((JSON.stringify(result)?.length ?? 0) > LARGEST) {
    throw new RangeError('the value is larger than 64 MB; write it to a file with fs');
  }
  return result;
}

/**
 * @param {any} value
 * @param {object[]} outer Those that it is inside.
 * @returns {unknown}
 */
function convert(value, outer) {
  if (['bigint', 'symbol', 'function'].includes(typeof value) || value instanceof RegExp)
    return String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (value === null || typeof value !== 'object') return value;
  if (outer.includes(value)) return '[circular]';
  if (outer.length > DEEPEST) throw new RangeError(`the value is nested more than ${DEEPEST} deep`);
  if (value instanceof Uint8Array)
    return bytes(Buffer.from(value.buffer, value.byteOffset, value.length));
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (value instanceof Promise) return '[a promise that was not awaited]';
  // Playwright's own objects lead to its whole connection.
  if (value._guid || value._selector) return name(value);
  const inside = [...outer, value];
  if (typeof value.toJSON === 'function') return convert(value.toJSON(), inside);
  if (Array.isArray(value) || value instanceof Set)
    return Array.from(value, (item) => convert(item, inside));
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [
      String(key).replace(/^\$image$/, 'image'),
      convert(item, inside),
    ]),
  );
}

/** @param {any} value */
const name = (value) =>
  value._selector
    ? String(value)
    : `[${[value._type, value.status?.(), value.url?.()].filter(Boolean).join(' ')}]`;

/** @param {Buffer} buffer */
function bytes(buffer) {
  const start = buffer.toString('hex', 0, 4);
  const [format] = Object.entries(SIGNATURES).find(([, magic]) => start.startsWith(magic)) ?? [];
  const base64 = buffer.toString('base64');
  return format
    ? { type: 'image', format, $image: base64 }
    : { type: 'bytes', bytes: buffer.length, base64 };
}
