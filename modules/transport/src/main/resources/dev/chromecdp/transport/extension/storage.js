// Runs in a page, not in the extension.

/**
 * Does what a command of the DOMStorage domain would.
 * @param {string} method
 * @param {string} parameters As JSON, like the result, which keeps half of a surrogate pair whole.
 */
export function storage(method, parameters) {
  const { storageId, key, value } = JSON.parse(parameters);
  const own = location.protocol === 'file:' ? 'file://' : origin;
  if ((storageId.storageKey ?? `${storageId.securityOrigin}/`) !== `${own}/`) {
    throw new Error('the tab is not on the origin of that storage');
  }
  const area = storageId.isLocalStorage ? localStorage : sessionStorage;
  if (method === 'getDOMStorageItems') {
    const keys = Array.from({ length: area.length }, (_, index) => area.key(index) ?? '');
    return JSON.stringify({ entries: keys.map((name) => [name, area.getItem(name)]) });
  }
  if (method === 'setDOMStorageItem') {
    try {
      area.setItem(key, value);
    } catch {
      // The command does not say that the area is full either, so its callers read it back.
    }
  } else if (method === 'removeDOMStorageItem') area.removeItem(key);
  else if (method === 'clear') area.clear();
  else throw new Error(`an extension cannot send DOMStorage.${method}`);
  return '{}';
}
