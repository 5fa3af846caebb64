// The HTTP API. URLs are relative, so the page also works behind a proxy's path prefix.

import { signOut, storedKey } from "./session.js";

const ENDED = ["succeeded", "failed", "cancelled"];
const TRY_LATER = [0, 408, 429, 502, 503, 504];
const UPLOAD_RETRIES = 6;
const UNREACHABLE = "Leafscout does not answer. Check your connection and try again.";

export class ApiError extends Error {
  constructor(status, body) {
    const other = status ? `The server answered with the error ${status}.` : UNREACHABLE;
    super(body.startsWith("{") ? (JSON.parse(body).detail ?? other) : other);
    this.status = status;
  }
}

export const hasEnded = (job) => ENDED.includes(job.status);

/** For `Idempotency-Key`. `crypto.randomUUID` is missing on plain HTTP. */
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Leaves out what is null, and repeats the name for an array. */
export function withQuery(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value ?? []].flat().map((v) => [name, v]));
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

// Users name the classes that key these objects, and "constructor" is a fair name.
const parse = (text) =>
  JSON.parse(text, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value) ? Object.setPrototypeOf(value, null) : value,
  );

function headersFor({ key = storedKey(), idempotencyKey, json }) {
  return {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    ...(json && { "Content-Type": "application/json" }),
  };
}

function refusal(status, body, options) {
  if (status === 401 && !options.key) signOut("Your key is no longer valid. Enter another.");
  return new ApiError(status, body);
}

export async function request(method, path, options = {}) {
  const { query, json, body = json && JSON.stringify(json), signal } = options;
  const headers = headersFor(options);
  const response = await fetch(withQuery(`v1/${path}`, query), { method, headers, body, signal }).catch(
    () => {
      signal?.throwIfAborted();
      throw new ApiError(0, "");
    },
  );
  if (!response.ok) throw refusal(response.status, await response.text(), options);
  return response;
}

export const get = async (path, options) => parse(await (await request("GET", path, options)).text());
export const post = async (path, options) => parse(await (await request("POST", path, options)).text());
export const remove = (path) => request("DELETE", path);

export async function getAll(path, { query, signal } = {}) {
  const items = [];
  for (let page; !page || (page.items.length && items.length < page.total);) {
    page = await get(path, { query: { ...query, limit: 1000, offset: items.length }, signal });
    items.push(...page.items);
  }
  return items;
}

export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => reject(signal.reason);
    signal?.addEventListener("abort", stop, { once: true });
    setTimeout(() => resolve(signal?.removeEventListener("abort", stop)), milliseconds);
  });
}

export const mayPass = (error) => TRY_LATER.includes(error.status);

/** POSTs a form with progress, which `fetch` cannot report. It is repeated while the network is down. */
export async function upload(path, form, options) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send(path, form, options);
    } catch (error) {
      if (attempt === UPLOAD_RETRIES || !mayPass(error)) throw error;
      await pause(250 * 2 ** attempt, options.signal);
    }
  }
}

function send(path, form, options) {
  const { signal, onProgress } = options;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const abort = () => xhr.abort();
    signal.addEventListener("abort", abort);
    xhr.open("POST", `v1/${path}`);
    for (const header of Object.entries(headersFor(options))) xhr.setRequestHeader(...header);
    xhr.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    xhr.onloadend = () => {
      signal.removeEventListener("abort", abort);
      if (signal.aborted) reject(signal.reason);
      else if (xhr.status >= 200 && xhr.status < 300) resolve(parse(xhr.responseText));
      else reject(refusal(xhr.status, xhr.responseText, options));
    };
    xhr.send(form);
  });
}

/** An <img> cannot send the key, so pictures are fetched. The result is decoded and ready to draw. */
export const picture = async (method, path, options) =>
  decodeImage(await (await request(method, path, options)).blob());

export async function decodeImage(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("This browser cannot show the picture."));
    });
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
