// The pointer and the badge are pixels on inert canvases, so that there is no text or element for a
// snapshot to find, and nothing for input to hit.

/** @param {{badge?: string, mouse?: {type: string, x: number, y: number}}} what */
export function spotlight({ badge, mouse }) {
  if (!(document.documentElement instanceof HTMLElement)) return;
  if (badge) {
    const canvas = draw('badge', 260, 30, (pen) => {
      pen.font = '600 13px system-ui, sans-serif';
      const width = Math.min(260, pen.measureText(badge).width + 24);
      pen.fillStyle = '#1d4ed8';
      pen.roundRect(260 - width, 0, width, 30, 15);
      pen.fill();
      pen.fillStyle = 'white';
      pen.fillText(badge, 272 - width, 20, 236);
    });
    canvas.style.setProperty('inset', 'auto 12px 12px auto', 'important');
  }
  if (mouse) {
    const canvas = draw('pointer', 48, 48, (pen) => {
      if (mouse.type !== 'mouseMoved') {
        pen.fillStyle = '#1d4ed855';
        pen.arc(16, 16, 14, 0, 2 * Math.PI);
        pen.fill();
      }
      const arrow = new Path2D('M16 16v20l5-5 4 8 3-1.500-4-7.500h7z');
      pen.fillStyle = '#1d4ed8';
      pen.strokeStyle = 'white';
      pen.fill(arrow);
      pen.stroke(arrow);
    });
    canvas.style.setProperty('translate', `${mouse.x - 16}px ${mouse.y - 16}px`, 'important');
  }
}

/**
 * Paints the canvas of this name afresh, and takes it out of the page when it has been idle.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
function draw(name, width, height, paint) {
  const key = Symbol.for(`spotlight ${name}`);
  /** @type {{canvas: HTMLCanvasElement, timer?: ReturnType<typeof setTimeout>}} */
  const kept = Reflect.get(globalThis, key) ?? { canvas: document.createElement('canvas') };
  Reflect.set(globalThis, key, kept);
  const { canvas } = kept;
  if (!canvas.isConnected) {
    Object.assign(canvas, { inert: true, ariaHidden: 'true', popover: 'manual' });
    canvas.style.cssText = `all: initial; position: fixed; inset: 0 auto auto 0; width: ${width}px;
      height: ${height}px; pointer-events: none; transition: translate 120ms ease-out;`.replaceAll(
      ';',
      ' !important;',
    );
    document.documentElement.append(canvas);
    canvas.showPopover();
  }
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  paint(pen);
  clearTimeout(kept.timer);
  kept.timer = setTimeout(() => canvas.remove(), 4000);
  return canvas;
}
