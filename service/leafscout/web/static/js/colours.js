// Each class's colour, by the server's own rule (`class_colours`), so that the page and its pictures agree.
// It follows from the name, so a class keeps it from version to version. None is a leaf's or a trap's colour.

const PALETTE = (
  "#8c9eff #ff7a1a #b14cff #ff9ecb #00d5ff #ff2b2b #00708f #9c1c5b " +
  "#a0522d #5b2bd6 #ff2bd6 #ffb38a #2b6bff #ffffff #d9b3ff"
).split(" ");

function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const assigned = new WeakMap();

function assign(classes) {
  const colours = new Map();
  const taken = new Set();
  for (const name of [...classes].sort()) {
    if (taken.size === PALETTE.length) taken.clear();
    let slot = crc32(name) % PALETTE.length;
    while (taken.has(slot)) slot = (slot + 1) % PALETTE.length;
    taken.add(slot);
    colours.set(name, PALETTE[slot]);
  }
  return colours;
}

export function classColour(name, classes) {
  if (!assigned.has(classes)) assigned.set(classes, assign(classes));
  return assigned.get(classes).get(name) ?? PALETTE[crc32(name) % PALETTE.length];
}
