// Numbers, dates and names as people read them.

export const number = (value, digits = 0) =>
  value.toLocaleString(undefined, { maximumFractionDigits: digits });

/** A small mean keeps two significant digits, so that it never shows as 0. */
export const mean = (value) =>
  value > 0 && value < 0.1
    ? value.toLocaleString(undefined, { maximumSignificantDigits: 2 })
    : number(value, 2);

/** A number that a person typed shows as they typed it. */
export const exact = (value) => number(value, 12);

export const percent = (share, digits = 0) => `${number(share * 100, digits)}%`;

export const plural = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** A bare date would be read as midnight in UTC, which is the day before in the Americas. */
export const localNoon = (date) => new Date(`${date}T12:00`);

export const calendarDay = (date) => day(localNoon(date));

export const shortDay = (date) =>
  localNoon(date).toLocaleDateString(undefined, { day: "numeric", month: "short" });

export const moment = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function bytes(size) {
  if (size >= 1e9) return `${number(size / 1e9, 1)} GB`;
  return size >= 1e6 ? `${number(size / 1e6, 1)} MB` : `${number(Math.ceil(size / 1e3))} kB`;
}

export function duration(seconds) {
  if (seconds < 90) return `${number(seconds)} s`;
  return seconds < 5400 ? `${number(seconds / 60)} min` : `${number(seconds / 3600, 1)} h`;
}

/** `spider_mite` as "spider mite". */
export const words = (name) => name.replaceAll("_", " ");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const reference = (model) => `${model.name}:${model.version}`;
