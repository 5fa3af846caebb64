// Every element is made here, and strings become text nodes. Nothing on the page parses HTML.

const SVG = "http://www.w3.org/2000/svg";

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.entries(value).forEach((entry) => element.style.setProperty(...entry));
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, parts);
}

/** `h("a.button", { href }, "Open")`. The attributes are optional. */
export const h = (selector, ...parts) => build((tag) => document.createElement(tag), selector, parts);

export const svg = (selector, ...parts) =>
  build((tag) => document.createElementNS(SVG, tag), selector, parts);

/** Replaces the children. Arrays are flattened; false, null and "" are left out. */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child || child === 0) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/** Replacing a button while it is pressed would lose the click. */
export async function released(element) {
  for (let waits = 0; waits < 20 && element.matches(":active"); waits++)
    await new Promise((resolve) => setTimeout(resolve, 50));
}

/** As `fill`, for parts that update by themselves: the keyboard stays on the control it was on. */
export function refill(element, ...children) {
  const controls = () => [...element.querySelectorAll("a, button, summary, input, select")];
  const name = (control) => control.getAttribute("href") ?? control.textContent;
  const focused = controls().find((control) => control === document.activeElement);
  fill(element, children);
  if (focused)
    controls()
      .find((control) => name(control) === name(focused))
      ?.focus({ preventScroll: true });
  return element;
}
