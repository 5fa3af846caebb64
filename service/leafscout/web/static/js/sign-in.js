import { get } from "./api.js";
import { h } from "./dom.js";
import { session, signIn } from "./session.js";
import { field, form } from "./ui/forms.js";
import { icon } from "./ui/icons.js";
import { notice } from "./ui/states.js";

const WRONG = "That key is unknown or revoked. Check that you copied all of it.";

export default function signInPage() {
  const key = h("input", {
    type: "password",
    required: true,
    autofocus: true,
    autocomplete: "current-password",
  });
  const keep = h("input", { type: "checkbox" });

  async function submit() {
    const text = key.value.trim();
    if (!/^[ -~]+$/.test(text)) throw new Error(WRONG);
    const caller = await get("me", { key: text }).catch((error) => {
      throw error.status === 401 ? new Error(WRONG) : error;
    });
    signIn(text, caller, keep.checked);
  }

  return h(
    "section.card.sign-in",
    h("span.emblem", icon("key")),
    h("h1", "Enter your key"),
    h(
      "p.muted",
      "Whoever runs this Leafscout can make you one, with ",
      h("code", "leafscout keys create"),
      ".",
    ),
    session.notice && notice("warning", session.notice),
    form(submit, "Sign in", field("API key", key), h("label.check", keep, "Remember it on this device")),
  );
}
