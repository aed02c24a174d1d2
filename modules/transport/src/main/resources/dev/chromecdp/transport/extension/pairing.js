// Reaches chrome-cdp on loopback. Each side proves the secret to the other, and neither sends it.

const LONGEST_GREETING_MS = 5000;

const encoder = new TextEncoder();

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/**
 * @param {string} secret
 * @param {string} statement
 */
async function proof(secret, statement) {
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', encoder.encode(secret), hmac, false, ['sign']);
  return hex(new Uint8Array(await crypto.subtle.sign(hmac, key, encoder.encode(statement))));
}

/**
 * @param {WebSocket} socket
 * @param {'open' | 'message'} type
 * @returns {Promise<any>}
 */
const next = (socket, type) =>
  new Promise((resolve, reject) => {
    socket.addEventListener(type, resolve, { once: true });
    socket.addEventListener('close', reject, { once: true });
  });

/**
 * A socket to chrome-cdp. Rejects if it is not running, or something else has its port.
 * @param {() => Promise<object>} introduce what it is told of us, once it has proved itself
 */
export async function dial(introduce) {
  // Read each time, so that a new pairing needs no reload.
  const { port, secret } = await (await fetch('pairing.json', { cache: 'no-store' })).json();
  // Chrome delays a WebSocket by seconds once others have failed, so a request knocks first.
  await fetch(`http://127.0.0.1:${port}/`, {
    method: 'HEAD',
    mode: 'no-cors',
    credentials: 'omit',
    signal: AbortSignal.timeout(LONGEST_GREETING_MS),
  });
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
  const timer = setTimeout(() => socket.close(), LONGEST_GREETING_MS);
  try {
    await next(socket, 'open');
    const challenge = randomHex(16);
    socket.send(JSON.stringify({ challenge }));
    const answer = JSON.parse((await next(socket, 'message')).data);
    const both = `${port} ${challenge} ${answer.challenge}`;
    if (answer.proof !== (await proof(secret, `daemon ${both}`))) throw new Error('not chrome-cdp');
    const about = await introduce();
    socket.send(JSON.stringify({ proof: await proof(secret, `extension ${both}`), about }));
    if (socket.readyState !== WebSocket.OPEN) throw new Error('chrome-cdp has gone');
    return socket;
  } catch (error) {
    socket.close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
