// The API key, and what it may do.

const KEY = "leafscout.key";
const SCOPES = ["detect", "survey", "admin"];
const otherTabs = new BroadcastChannel("leafscout.sign-out");

export const session = { caller: null, notice: "" };

export const storedKey = () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export const may = (scope) => SCOPES.indexOf(session.caller?.scope) >= SCOPES.indexOf(scope);

function change(caller, notice) {
  Object.assign(session, { caller, notice });
  dispatchEvent(new Event("sessionchange"));
}

export function signIn(key, caller, remember) {
  (remember ? localStorage : sessionStorage).setItem(KEY, key);
  change(caller, "");
}

function forget(notice) {
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
  document.documentElement.dataset.keyRequired = "true";
  change(null, notice);
}

/** Every tab of this browser that uses the same key signs out too. */
export function signOut(notice = "") {
  if (!session.caller && !storedKey()) return;
  otherTabs.postMessage({ keyId: session.caller?.key_id, notice });
  forget(notice);
}

otherTabs.onmessage = ({ data: { keyId, notice } }) => {
  if (session.caller && (session.caller.key_id === keyId || !storedKey())) forget(notice);
};
