// The API's errors, put into words for a person. The server writes them for programmers too.

import { bytes } from "./format.js";

const BY_STATUS = {
  0: "Leafscout does not answer. Check your connection and try again.",
  401: "Your key is no longer valid. Enter another.",
  404: "That is no longer there. Someone may have deleted it.",
  500: "Leafscout failed. Whoever runs it can find the cause in its log.",
};
const TRY_LATER = [0, 408, 429, 502, 503, 504];
const FOR_PROGRAMMERS = /\/v1\/|Idempotency-Key|X-Request-ID|Retry-After/;

export const forPeople = (detail) =>
  detail
    .split(/(?<=\.) (?=[A-Z])/)
    .filter((sentence) => !FOR_PROGRAMMERS.test(sentence))
    .join(" ")
    .replace(/ \([\d,]+ bytes\)/g, "")
    .replace(/\b\d{1,3}(,\d{3}){2,} bytes/g, (size) => bytes(Number(size.replace(/\D/g, ""))))
    .replace(/`([^`]+)`/g, "“$1”");

export class ApiError extends Error {
  constructor(status, body = "") {
    const detail = (body.startsWith("{") && JSON.parse(body).detail) || "";
    super(BY_STATUS[status] ?? (forPeople(detail) || `The server answered with the error ${status}.`));
    Object.assign(this, { status, detail });
  }
}

/** A browser cannot read a file that was edited or moved after it was chosen. */
export class ChangedFile extends Error {
  constructor(file) {
    super(`${file.name} has changed since you chose it. Choose it again.`);
    this.file = file;
  }
}

export const mayPass = (error) => TRY_LATER.includes(error.status);

/** The person stopped it, or is already looking at the sign-in page. */
export const needsNoWords = (error) => error.name === "AbortError" || error.status === 401;

export const unlessGone = (request) =>
  request.catch((error) => (error.status === 404 ? null : Promise.reject(error)));
