// The HTTP API. URLs are relative, so the page also works behind a proxy's path prefix.

import { ApiError, ChangedFile, mayPass } from "./errors.js";
import { signOut, storedKey } from "./session.js";

const ENDED = ["succeeded", "failed", "cancelled"];
const UPLOAD_RETRIES = 6;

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
  const error = new ApiError(status, body);
  if (status === 401 && !options.key) signOut(error.message);
  return error;
}

export async function request(method, path, options = {}) {
  const { query, json, body = json && JSON.stringify(json), signal } = options;
  const headers = headersFor(options);
  const response = await fetch(withQuery(`v1/${path}`, query), { method, headers, body, signal }).catch(
    () => {
      signal?.throwIfAborted();
      throw new ApiError(0);
    },
  );
  if (!response.ok) throw refusal(response.status, await response.text(), options);
  return response;
}

export const get = async (path, options) => parse(await (await request("GET", path, options)).text());
export const post = async (path, options) => parse(await (await request("POST", path, options)).text());
export const put = async (path, options) => parse(await (await request("PUT", path, options)).text());
export const patch = async (path, options) => parse(await (await request("PATCH", path, options)).text());
export const remove = (path, options) => request("DELETE", path, options);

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

/** To a script, a file that cannot be read looks like a network that is down. */
async function requireReadable(form) {
  for (const file of form?.values() ?? []) {
    if (!(file instanceof File)) continue;
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new ChangedFile(file)));
  }
}

export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.append(name, value);
  return form;
}

/** POSTs a form with progress, which `fetch` cannot report. It is repeated while the network is down. */
export async function upload(path, form, options) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send(path, form, options);
    } catch (error) {
      if (error.status === 0) await requireReadable(form);
      if (attempt === (options.retries ?? UPLOAD_RETRIES) || !mayPass(error)) throw error;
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
    xhr.open("POST", withQuery(`v1/${path}`, options.query));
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

/** An <img> cannot send the key, so pictures are fetched. */
export const picture = async (path, options) =>
  createImageBitmap(await (await request("GET", path, options)).blob());
