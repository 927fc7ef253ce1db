// Runs inside every measured page, before the page's own scripts. It works the
// controls and times the answers there, so that no figure includes a round trip
// to Node.js. Whatever does not take effect throws.
(() => {
  const frameTime = 1000 / 60;
  const patience = 60_000;
  const anyText = { subtree: true, childList: true, characterData: true };

  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const nextFrame = () => new Promise(requestAnimationFrame);
  const one = (selector) => document.querySelector(selector) ?? fail(`the page has no ${selector}`);
  const named = (name) => one(`[aria-label="${name}"]`);
  const numberIn = (text) => Number(text.replace("−", "-").replace(/[^-\d]/g, "") || Number.NaN);

  function fail(message) {
    throw new Error(message);
  }

  /** Waits for the change under `element` after which `holds` is true. */
  function changed(element, holds, what, watch = anyText) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${what} did not take effect`)), patience);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      });
      observer.observe(element, watch);
    });
  }

  // A new ResizeObserver reports in the first frame that can show a change, even
  // one made in an animation frame, where requestAnimationFrame would be a frame
  // late. A message posted from there arrives once that frame has been painted.
  function painted(inFrame) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        const seen = inFrame?.();
        port1.onmessage = () => {
          resolve({ at: performance.now(), seen });
          port1.close();
        };
        port2.postMessage(null);
      });
      observer.observe(document.documentElement);
    });
  }

  // An action has `start`, which fires its event; `done`, which resolves when the
  // DOM has changed; and perhaps `look`, which reads the frame that shows it.
  function run({ start, done }) {
    const finished = done();
    start();
    return finished;
  }

  // Golden-ratio strides from a random start cover the frame more evenly than
  // chance does, which steadies a median of a few dozen samples.
  let phase = Math.random();

  /** Times an action from the next phase of the frame. */
  async function timed(action) {
    phase = (phase + 0.618034) % 1;
    await nextFrame();
    await sleep(frameTime * (0.25 + phase));
    const finished = action.done();
    const began = performance.now();
    action.start();
    await finished;
    const { at, seen } = await painted(action.look);
    return { time: at - began, ...seen };
  }

  function timeline() {
    const [step, steps] = one(".count").textContent.split("/").map(numberIn);
    return { step, steps };
  }

  function placeOf(cell) {
    if (cell.matches("td")) return { row: cell.parentElement.rowIndex, col: cell.cellIndex };
    return { row: cell.parentElement.ariaRowIndex - 1, col: cell.ariaColIndex - 1 };
  }

  function contentOf(cell) {
    const texts = cell.matches("td") ? cell.textContent.split("\n") : [...cell.childNodes].map((n) => n.textContent);
    return { value: numberIn(texts[0]), need: numberIn(texts.slice(1).join("")) };
  }

  /** An action that ends on a step. It looks at which room has the ring. */
  function toStep(step, start) {
    return {
      start,
      done: () => changed(one(".count"), () => timeline().step === step, `going to step ${step}`),
      look() {
        const ringed = document.querySelector("#board .ring-here");
        return { step, ...(ringed && placeOf(ringed)) };
      },
    };
  }

  function stepping(by) {
    const control = named(by > 0 ? "Next step" : "Previous step");
    return toStep(timeline().step + by, () => {
      for (let i = 0; i < Math.abs(by); i++) control.click();
    });
  }

  function seeking(step) {
    const slider = named("Step");
    return toStep(step, () => {
      slider.value = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  async function seek(step) {
    if (timeline().step !== step) await run(seeking(step));
    await painted();
  }

  function point(target, type, clientX, clientY) {
    const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: type === "pointerup" ? 0 : 1 };
    target.dispatchEvent(new PointerEvent(type, { ...mouse, clientX, clientY, bubbles: true, cancelable: true }));
  }

  function press(key) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  }

  /** Clicks a random room that is wholly in sight, and returns its cell. */
  function clickRoom() {
    const view = one("#board").matches("table") ? one("#viewer") : one("#board");
    const { left, top, right, bottom, width, height } = view.getBoundingClientRect();
    for (let tries = 0; tries < 1000; tries++) {
      const under = document.elementFromPoint(left + width * Math.random(), top + height * Math.random());
      const cell = under?.closest('td, [role="gridcell"]');
      const box = cell?.getBoundingClientRect();
      if (!box || box.left < left || box.top < top || box.right > right || box.bottom > bottom) continue;
      for (const type of ["pointerdown", "pointerup"]) point(cell, type, box.x + box.width / 2, box.y + box.height / 2);
      return cell;
    }
    fail("no room is in sight");
  }

  /** Typing, over the room that was clicked, a digit that it does not hold. */
  function typing(cell) {
    const place = placeOf(cell);
    const value = (Math.abs(contentOf(cell).value) % 9) + 1;
    return {
      start: () => press(String(value)),
      done: () => changed(cell, () => contentOf(cell).value === value, `typing ${value}`),
      look: () => ({ ...place, ...contentOf(cell) }),
    };
  }

  /** Enter, which closes the app's field. */
  function keeping() {
    const field = document.activeElement;
    const closed = () => field.closest("[hidden]") || !field.isConnected;
    const watch = { subtree: true, childList: true, attributeFilter: ["hidden"] };
    return { start: () => press("Enter"), done: () => changed(one("#viewer"), closed, "Enter", watch) };
  }

  /** Counts frames for a time, and those before which `element` changed in a way that `watch` names. */
  async function countFrames(duration, element, watch, eachFrame) {
    let [frames, fresh, dirty] = [0, 0, false];
    const observer = new MutationObserver(() => {
      dirty = true;
    });
    observer.observe(element, watch);
    await nextFrame();
    const began = performance.now();
    while (performance.now() - began < duration) {
      eachFrame?.(performance.now() - began);
      await nextFrame();
      frames++;
      if (dirty) fresh++;
      dirty = false;
    }
    observer.disconnect();
    return { frames, fresh, time: performance.now() - began };
  }

  const state = () => document.documentElement.dataset.state;
  const usable = changed(document, () => ["ready", "failed"].includes(state()), "loading", {
    subtree: true,
    attributeFilter: ["data-state"],
  }).then(() => (state() === "ready" ? painted() : fail("the page failed to start")));

  window.probe = {
    timeline,
    seek,
    usable: async () => (await usable).at,
    answer: () => numberIn(one("#answer").textContent),
    timeStep: (by) => timed(stepping(by)),
    timeSeek: (step) => timed(seeking(step)),
    timePress: () => timed(toStep(timeline().step + 1, () => one("button").click())),

    /** Drags the route along the diagonal, stops short of the princess, and drags it back. Times each move. */
    async timeDrawing() {
      const rows = [...document.querySelectorAll("[role=row]")];
      const route = rows.slice(0, -1).flatMap((row, i) => [row.children[i], row.children[i + 1]]);
      const points = route.map((room) => room.getBoundingClientRect());
      const send = (type, step) => {
        const { x, y, width, height } = points[step];
        const pointer = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, pointerType: "touch" };
        one("#board").dispatchEvent(new PointerEvent(type, pointer));
      };
      const steps = [...route.keys()];
      const times = [];
      send("pointerdown", 0);
      for (const step of [...steps.slice(1), ...steps.toReversed().slice(1)]) {
        const drawn = () => document.querySelectorAll(".room.route").length === step + 1;
        const done = () => changed(one("#board"), drawn, `move ${step}`, { subtree: true, attributes: true });
        times.push((await timed({ start: () => send("pointermove", step), done })).time);
      }
      send("pointerup", 0);
      return times;
    },

    async timeSwitch(solution) {
      const control = [...named("Solution").children].find((button) => button.textContent === solution);
      const chosen = () => control.ariaPressed === "true";
      const done = () => changed(control, chosen, `choosing ${solution}`, { attributes: true });
      return (await timed({ start: () => control.click(), done })).time;
    },

    /**
     * Puts code in the editor, and times Run until its verdict is painted, and from then until the
     * recording and any search for a fix have ended. It also times the longest slice of all that.
     */
    async timeRun(source) {
      const editor = named("Your code");
      editor.value = source;
      editor.dispatchEvent(new Event("input", { bubbles: true }));
      await painted();
      const control = [...document.querySelectorAll("button")].find((button) => button.textContent === "Run");
      const verdict = () => one("#verdict").dataset.verdict;
      const judged = () => !["none", "edited", "running"].includes(verdict());
      const slices = [];
      const ask = window.requestAnimationFrame;
      window.requestAnimationFrame = (work) =>
        ask((now) => {
          const began = performance.now();
          work(now);
          slices.push(performance.now() - began);
        });
      const start = () => {
        const began = performance.now();
        control.click();
        slices.push(performance.now() - began);
      };
      const { time } = await timed({
        start,
        done: () => changed(one("#verdict"), judged, "Run", { attributes: true }),
      });
      const judgedAt = performance.now();
      while ([...document.querySelectorAll(".code-tools button")].some((button) => button.textContent === "Stop")) {
        await nextFrame();
      }
      const rest = performance.now() - judgedAt;
      window.requestAnimationFrame = ask;
      return { time, rest, verdict: verdict(), longest: Math.max(...slices) };
    },

    /** The time from the start of navigation until a verdict with these words is painted. */
    async untilVerdictSays(words) {
      const says = () => document.querySelector("#verdict")?.textContent.includes(words);
      if (!says()) await changed(document, says, "the verdict");
      return (await painted()).at;
    },

    /** Times one typed character in the editor, after this code has been put there. */
    async timeKeys(source, count) {
      const editor = named("Your code");
      editor.value = source;
      editor.dispatchEvent(new Event("input", { bubbles: true }));
      editor.focus();
      editor.setSelectionRange(source.length >> 1, source.length >> 1);
      await painted();
      const times = [];
      for (let i = 0; i < count; i++) {
        const done = () => changed(one(".code-colours"), () => true, "typing");
        times.push((await timed({ start: () => document.execCommand("insertText", false, "x"), done })).time);
      }
      return times;
    },

    async timeEdit() {
      const cell = clickRoom();
      await sleep(2 * frameTime); // the click is drawn before the clock starts
      const edit = await timed(typing(cell));
      return cell.matches("td") ? edit : { ...edit, keepTime: (await timed(keeping())).time };
    },

    async paste(text, steps) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const { time } = await timed({
        start: () => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })),
        done: () => changed(one(".count"), () => timeline().steps === steps, "the paste"),
      });
      return time;
    },

    /** Leaves the page alone, and returns the longest that it kept a timer waiting. */
    async rest(duration) {
      const tick = 5;
      let longest = 0;
      for (let waited = 0; waited < duration; ) {
        const before = performance.now();
        await sleep(tick);
        const took = performance.now() - before;
        longest = Math.max(longest, took - tick);
        waited += took;
      }
      return longest;
    },

    /** Ten steps and an edit, again and again. It returns the edits. */
    async work(times) {
      const edits = [];
      for (let i = 0; i < times; i++) {
        await run(stepping(10));
        const edit = typing(clickRoom());
        await run(edit);
        edits.push(edit.look());
        await run(keeping());
      }
      return edits;
    },

    /** Presses Undo, and reports whether there is more to undo. */
    async undo(times) {
      for (let i = 0; i < times; i++) named("Undo").click();
      await run(stepping(-1)); // once this is drawn, so are they
      return named("Undo").ariaDisabled !== "true";
    },

    idleFrames: (duration) => countFrames(duration, document.body, anyText),

    /** Plays at top speed from a step, and from the start whenever the run ends. */
    async playFrames(duration, from) {
      await seek(from);
      const speed = named("Speed");
      speed.selectedIndex = speed.length - 1;
      speed.dispatchEvent(new Event("change", { bubbles: true }));
      const play = [...document.querySelectorAll("button")].find((b) => b.textContent === "Play");
      const seen = new Set();
      let pressed = false;
      const counted = await countFrames(duration, one(".count"), anyText, () => {
        seen.add(timeline().step);
        const stopped = play.textContent === "Play";
        if (stopped && !pressed) play.click();
        pressed = stopped;
      });
      await seek(from); // a seek stops playback
      if (seen.size < 3) fail("playback did not advance");
      return counted;
    },

    /** Drags the board round a circle once a second, with one move a frame as a mouse gives. */
    async panFrames(duration) {
      const radius = 100;
      const board = one("#board");
      const { x, y, width, height } = board.getBoundingClientRect();
      const drag = (type, time) => {
        const angle = (2 * Math.PI * time) / 1000;
        point(board, type, x + width / 2 + radius * Math.cos(angle), y + height / 2 + radius * Math.sin(angle));
      };
      const corners = new Set();
      drag("pointerdown", 0);
      const counted = await countFrames(duration, one("#board .rooms"), { attributeFilter: ["style"] }, (time) => {
        corners.add(JSON.stringify(placeOf(one('[role="gridcell"]'))));
        drag("pointermove", time + frameTime);
      });
      drag("pointerup", duration);
      if (corners.size < 2 || counted.fresh === 0) fail("the drag did not pan the board");
      return counted;
    },
  };
})();
