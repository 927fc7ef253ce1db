// What a user does and sees, through the commands of drivers.js.
import { expect } from "@playwright/test";

const keys = { "\n": "\uE007" };

/** Runs in the page: the first visible element that a selector matches, and whose name starts with `name`. */
function find(selector, name) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
  return [...document.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length > 0 && nameOf(element).trim().startsWith(name),
  );
}

export function userOf(send) {
  /** Calls a function in the page with the element that `find` gives, and returns its result. */
  const withElement = (selector, name, use) =>
    send("ExecuteScript", {
      script: `const element = (${find})(...arguments); return element ? (${use})(element) : null`,
      args: [selector, name],
    });
  const eventually = (selector, name, use) =>
    expect.poll(() => withElement(selector, name, use), { message: `${selector} ${name}`, timeout: 60_000 });
  const perform = (type, actions) => send("PerformActions", { actions: [{ type, id: type, actions }] });

  async function clickOn(selector, name) {
    await eventually(selector, name, (element) => element.scrollIntoView({ block: "nearest" }) ?? true).toBe(true);
    const { x, y } = await withElement(selector, name, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
    const button = 0;
    await perform("pointer", [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button },
      { type: "pointerUp", button },
    ]);
  }
  const type = (text) =>
    perform(
      "key",
      [...text].flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] ?? key }))),
    );

  return {
    async open(url) {
      await send("Navigate", { url: "about:blank" });
      await send("Navigate", { url });
      await eventually("html", "", (root) => root.dataset.state).toBe("ready");
    },
    click: (name) => clickOn("button", name),
    async editFirstRoom(text) {
      await clickOn("[role=gridcell]", "");
      await type(text);
    },
    /** Types over the text of a field. */
    async fill(name, text) {
      await clickOn("input, textarea", name);
      await withElement("input, textarea", name, (field) => field.select());
      await type(text);
    },
    /** Waits until the text of the element that a selector matches fits a pattern. */
    sees: (selector, pattern) => eventually(selector, "", (element) => element.textContent).toMatch(pattern),
    /** Waits until the element that a selector matches has an opaque background. */
    seesColour: (selector) =>
      eventually(selector, "", (element) => getComputedStyle(element).backgroundColor).toMatch(/^rgb\(/),
  };
}
