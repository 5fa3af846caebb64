// Where a site's alerts go. An address may hold a password, so the server only gives it back masked.

import { get, post, remove, request } from "../api.js";
import { h } from "../dom.js";
import { confirmed } from "../ui/dialogs.js";
import { card } from "../ui/display.js";
import { action, field, form } from "../ui/forms.js";
import { region, toast } from "../ui/states.js";

const PURPOSE = "These addresses get a message when a survey finds a plot that needs action, or fails.";
const EXAMPLE = "mailtos://USER:PASSWORD@smtp.example.com?to=grower@example.com";

export function alertsCard(sitePath, pageSignal) {
  const path = `${sitePath}/alerts`;
  const addresses = region(pageSignal, "div.stack.tight.small-states");

  function line({ id, service, address }) {
    async function test() {
      await request("POST", `${path}/${id}/test`);
      toast("A test message is on its way.");
    }
    async function drop() {
      if (!(await confirmed("Remove this address?", h("p.alert-address", address), "Remove it"))) return;
      await remove(`${path}/${id}`);
      await addresses.load(draw);
    }
    return h(
      "div.alert-line",
      h("div", h("strong", service), h("small.muted.alert-address", address)),
      h("div.row", action("Send a test", test), action("Remove", drop)),
    );
  }

  const draw = async (signal) => (await get(path, { signal })).items.map(line);
  const input = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  async function add() {
    await post(path, { json: { address: input.value.trim() } });
    input.value = "";
    await addresses.load(draw);
  }

  addresses.load(draw);
  const hint = [
    "For mail, write ",
    h("code.alert-address", EXAMPLE),
    ". Slack, Teams, Telegram, ntfy and others take their Apprise address.",
  ];
  return card(
    "Alerts",
    h("p.muted", PURPOSE),
    addresses.element,
    form(add, "Add the address", field("New address", input, hint)),
  );
}
