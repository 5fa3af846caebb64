// Boxes: their geometry, and how they are painted. A frame is `{ context, view, scale }`, where `view` is the box
// of the photo that is on the screen, and `scale` is screen pixels for one of the photo.

const EDGE = "#101612"; // shows any colour on any background
const MOST_CAPTIONS = 30;
const LEAST_CAPTIONED_SIDE = 40;
const CAPTION_HEIGHT = 17;

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const widthOf = (box) => box.x2 - box.x1;
export const heightOf = (box) => box.y2 - box.y1;
export const sideOf = (box) => Math.max(widthOf(box), heightOf(box));
export const centreOf = (box) => ({ x: (box.x1 + box.x2) / 2, y: (box.y1 + box.y2) / 2 });
export const overlap = (a, b) => a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2;
export const holds = (box, { x, y }) => box.x1 <= x && x <= box.x2 && box.y1 <= y && y <= box.y2;
export const covers = (a, b) => a.x1 <= b.x1 && b.x2 <= a.x2 && a.y1 <= b.y1 && b.y2 <= a.y2;
export const grown = ({ x1, y1, x2, y2 }, by) => ({ x1: x1 - by, y1: y1 - by, x2: x2 + by, y2: y2 + by });

export const boxBetween = (a, b) => ({
  x1: Math.min(a.x, b.x),
  y1: Math.min(a.y, b.y),
  x2: Math.max(a.x, b.x),
  y2: Math.max(a.y, b.y),
});

export const onScreen = ({ view, scale }, box) => ({
  x1: (box.x1 - view.x1) * scale,
  y1: (box.y1 - view.y1) * scale,
  x2: (box.x2 - view.x1) * scale,
  y2: (box.y2 - view.y1) * scale,
});

/** Outlines lie outside their objects, so that they hide none of a tiny one. */
export function paintBoxes(frame, marks, colourOf, { dashed = false } = {}) {
  const { context } = frame;
  const shown = marks.filter(({ box }) => overlap(box, frame.view)).reverse();
  const outlines = shown.map(({ box }) => {
    const place = onScreen(frame, box);
    const line = dashed || sideOf(place) < 12 ? 1 : 2;
    // On whole pixels, a line keeps its colour.
    const [x1, y1, x2, y2] = Object.values(grown(place, line)).map(
      (value) => Math.round(value) + (line % 2) / 2,
    );
    return { line, rectangle: [x1, y1, x2 - x1, y2 - y1] };
  });
  context.setLineDash(dashed ? [4, 4] : []);
  // Rectangles one by one are several times quicker to rasterise than one path of them all.
  context.strokeStyle = EDGE;
  for (const { line, rectangle } of outlines) {
    context.lineWidth = line + 1;
    context.strokeRect(...rectangle);
  }
  outlines.forEach(({ line, rectangle }, index) => {
    context.lineWidth = line;
    context.strokeStyle = colourOf(shown[index].label);
    context.strokeRect(...rectangle);
  });
  context.setLineDash([]);
}

/** A caption goes only where it hides no object and no other caption, so more appear as one zooms in. */
export function paintCaptions(frame, marks, colourOf, textOf) {
  const { context } = frame;
  const shown = marks.filter(({ box }) => overlap(box, frame.view));
  if (shown.length > MOST_CAPTIONS) return;
  const screen = onScreen(frame, frame.view);
  const places = shown.map(({ box }) => grown(onScreen(frame, box), 3));
  const captions = [];
  Object.assign(context, { font: "600 12px system-ui, sans-serif", textBaseline: "middle" });
  shown.forEach((mark, index) => {
    const text = textOf(mark);
    // Around something tiny, a caption would cover insects that have no box.
    if (!text || sideOf(places[index]) < LEAST_CAPTIONED_SIDE) return;
    const width = context.measureText(text).width + 11;
    const own = places[index];
    const x1 = clamp(own.x1, 0, screen.x2 - width);
    const spots = [own.y1 - CAPTION_HEIGHT, own.y2, Math.max(own.y1 + 4, 0)].map((y1) => ({
      x1,
      y1,
      x2: x1 + width,
      y2: y1 + CAPTION_HEIGHT,
    }));
    // A caption hides little of something as large as a leaf.
    const small = places.filter((place) => widthOf(place) * heightOf(place) < 8 * width * CAPTION_HEIGHT);
    const spot = spots.find(
      (one) => covers(screen, one) && ![...small, ...captions].some((other) => overlap(one, other)),
    );
    if (!spot) return;
    captions.push(spot);
    const paint = (colour, across) => {
      context.fillStyle = colour;
      context.fillRect(x1, spot.y1, across, CAPTION_HEIGHT);
    };
    paint(`${EDGE}d9`, width);
    paint(colourOf(mark.label), 4);
    context.fillStyle = "#fff";
    context.fillText(text, x1 + 7, spot.y1 + CAPTION_HEIGHT / 2 + 1);
  });
}
