// The API key, and what it may do.

const KEY = "leafscout.key";
const SCOPES = ["detect", "survey", "admin"];

export const session = { caller: null, notice: "" };

export const storedKey = () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export const may = (scope) => SCOPES.indexOf(session.caller?.scope) >= SCOPES.indexOf(scope);

export function signIn(key, caller, remember) {
  (remember ? localStorage : sessionStorage).setItem(KEY, key);
  Object.assign(session, { caller, notice: "" });
  dispatchEvent(new Event("sessionchange"));
}

export function signOut(notice = "") {
  if (!session.caller && !storedKey()) return;
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
  document.documentElement.dataset.keyRequired = "true";
  Object.assign(session, { caller: null, notice });
  dispatchEvent(new Event("sessionchange"));
}
