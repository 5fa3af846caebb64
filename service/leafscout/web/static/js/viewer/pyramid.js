// A picture with copies at half, a quarter and so on, so that a frame's cost follows the screen and not the photo.

export function canvasOf(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export class Pyramid {
  #levels;

  /** `size` is the full photo's, which may be larger than `bitmap`. */
  constructor(bitmap, size) {
    this.#levels = [bitmap];
    this.size = size;
  }

  #level(index) {
    if (!this.#levels[index]) {
      const larger = this.#level(index - 1);
      const half = canvasOf(Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
      half.getContext("2d", { alpha: false }).drawImage(larger, 0, 0, half.width, half.height);
      this.#levels[index] = half;
    }
    return this.#levels[index];
  }

  /** Draws the photo with its point (`left`, `top`) at the canvas's corner, at `scale` canvas pixels for one. */
  draw(context, left, top, scale) {
    const { width, height } = this.size;
    const level = this.#level(Math.max(Math.floor(Math.log2(this.#levels[0].width / (width * scale))), 0));
    context.drawImage(level, -left * scale, -top * scale, width * scale, height * scale);
  }
}
