/** The part of the page that is in view, and the display's pixels for each CSS pixel. */
export const viewport = () => ({
  clip: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
  density: devicePixelRatio,
});
