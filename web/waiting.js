// What the page shows and does while the program downloads: the link's theme, a picture of its rooms where the
// board will be, and a Play button and a paste that take effect once the program runs.
(() => {
  const root = document.documentElement;
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

  /** The link's fields, in lower case. This reads less than the program does, and leaves errors to it. */
  function readLink() {
    let text = location.hash.slice(1) || meta("dungeon-link") || "";
    if (!text.includes("=")) text = text.replace(/%(25)*3d/gi, "=").replace(/%(25)*26/g, "&");
    text = text.toLowerCase().replace(/&(amp;)+/g, "&");
    const link = Object.fromEntries(new URLSearchParams(text.replace(/[.,;)\]"']+$/, "")));
    if (!location.hash && link.pack1) link.grid = meta("dungeon-rooms") ?? "";
    return link;
  }
  const link = readLink();
  const embed = link.embed === "1";
  if (embed) root.dataset.embed = "1";
  if (link.theme === "light" || link.theme === "dark") root.dataset.theme = link.theme;

  // The bars under the board. They have the live page's classes, so the style sheets leave the same space for it.
  const blank = '<button class="blank"></button>';
  const bars = {
    play: '<div class="bar transport"><button class="primary play">Play</button><div class="scrub"><input class="blank" type="range"></div></div>',
    reply: `<div class="bar transport reply">${blank}</div>`,
    walk: `<div class="bar transport reply"><div class="field">${blank}</div><div class="health">${blank}</div></div>`,
  };

  const noCredit =
    '<p class="unrecorded">Your score here will not be recorded. For that, answer in the course page.</p>';

  // Only the program can read packed or dealt rooms.
  const linked = link.grid ?? (Object.keys(link).some((key) => /^(pack|deal)\d/.test(key)) ? "" : undefined);

  // How each view opens, where that differs from Explore. A key is a view, or a view and its page, task or table.
  const walk = { border: false, badges: false, atKnight: true, bar: bars.walk };
  const forward = { border: false, atKnight: true };
  /** @type {Record<string, Partial<typeof explore>>} */
  const views = {
    "explore row": { below: 58 },
    "explore column": { beside: 92 },
    "explore recursion": { ...forward, aside: 0.54 },
    "explore memo": { ...forward, aside: 0.54 },
    "explore search": { ...forward, aside: 0.44, extraDigits: 1 },
    learn: walk,
    "learn 1": walk,
    "learn 2": { ...forward, rooms: "-5", bar: "" },
    "learn 3": { ...forward, rooms: "2,-7,3,8", bar: "" },
    "learn 4": { ...forward, aside: 0.54 },
    "learn 5": { ...forward, bar: "" },
    "learn 6": {},
    "learn 7": {},
    "learn 8": { below: 58 },
    "learn 9": { ...forward, aside: 0.54 },
    "learn 10": { atKnight: true },
    "learn 11": { border: false },
    "learn 12": { rooms: "-1,20,-14,-2;-2,-11,8,-9;1,-2,-2,-1", atKnight: true, bar: bars.reply },
    "learn 13": forward,
    "learn 14": { ...forward, rooms: "0,-1,2,-1;0,0,0,-2" },
    "learn 15": { ...forward, rooms: "0,-1,2,-1;0,0,0,-2" },
    "learn 16": {},
    "learn 17": { rooms: "-2,-3,3;-5,-10,1;10,30,-5" },
    "learn 18": { rooms: "-2,-3,3;-5,-10,1;10,30,-5" },
    why: { ...forward, rooms: linked ?? "0,-1,2,-1;0,0,0,-2" },
    code: { ...walk, bar: '<div class="step-bar"></div>' },
    practice: { bar: bars.reply },
    "practice recurrence": { bar: '<i class="recurrence" hidden></i>' },
    puzzle: { ...walk, pictures: true },
  };
  const explore = {
    border: true,
    badges: true,
    pictures: false,
    atKnight: false,
    below: 0,
    beside: 0,
    aside: 0,
    extraDigits: 0,
    bar: bars.play,
    rooms: linked ?? "-2,-3,3;-5,-10,1;10,30,-5",
  };
  const view = link.view?.match(/^[a-z]+$/)?.[0] ?? "explore";
  const variant = { learn: link.page, practice: link.task }[view] ?? link.table;
  const shape = { ...explore, ...(views[`${view} ${variant}`] ?? views[view]) };

  const present = link.present === "1" && !/^(practice|puzzle|code)$/.test(view);
  if (present) shape.bar = "";

  // Only the program has the questions of Learn.
  const showsMore = linked !== undefined || link.lesson || link.step || link.cap;
  if (view === "learn" && (link.question ?? (showsMore ? "0" : "1")) === "1") link.lesson = "";

  // Puzzle is a game, unless it is an exercise in a course.
  const inCourse = embed || parent !== window || link.credit === "0" || link.student;
  const game = view === "puzzle" && !link.deal1 && (link.level || link.daily1 || link.random1 || !inCourse);
  if (game) Object.assign(shape, { badges: true, bar: "", rooms: Reflect.get(window, "dungeonPuzzle")(link, linked) });

  /** @returns {number[][]} the rooms that the board will show, or none where only the program can tell */
  function readRooms() {
    const rows = (link.lesson ?? shape.rooms)
      .replace(/\][,;]?\[/g, ";")
      .replace(/[[\]]/g, "")
      .split(";")
      .map((row) => row.split(",").map((room) => (/^ ?-?\d{1,7}$/.test(room) ? +room : NaN)));
    return rows.every((row) => row.length === rows[0].length && !row.some(Number.isNaN)) ? rows : [];
  }

  /**
   * The length of the longest room value or need, which rooms must be wide enough for.
   * @param {number[][]} rooms
   */
  function countDigits(rooms) {
    const needs = [...rooms[0].map(() => Infinity), Infinity].fill(1, -2, -1);
    let most = 10;
    for (const row of [...rooms].reverse()) {
      for (let j = row.length - 1; j >= 0; j--) {
        needs[j] = Math.max(1, Math.min(needs[j], needs[j + 1]) - row[j]);
        most = Math.max(most, Math.abs(row[j]) * 10 ** shape.extraDigits, shape.badges ? needs[j] : 0);
      }
    }
    return String(most).length;
  }

  /**
   * Where the rooms go. It follows Window.Layout in internal/board, and a browser test compares the two.
   * @param {number[][]} rooms
   * @param {{width: number, height: number}} space
   */
  function layOut(rooms, space) {
    const { min, max, floor, round } = Math;
    const [rows, cols, digits] = [rooms.length, rooms[0].length, countDigits(rooms)];
    const height = space.height - 34 - shape.below;
    let width = space.width - 40 - shape.beside;
    /** @type {(length: number, count: number) => number} */
    const fit = (length, count) =>
      shape.border ? min(length / (count + 0.42), (length - 26) / count) : length / count;
    /** @type {(length: number, pitch: number, count: number) => number} */
    const even = (length, pitch, count) => {
      let n = min(count, floor(length / pitch));
      while (n > 0 && n < count && fit(length, n) < pitch * 0.95) n--;
      return n > 0 && n < count ? fit(length, n) : pitch;
    };
    const [leastWide, leastHigh] = [18 + 7.5 * digits, shape.badges ? min(35, max(28, height / 4)) : 28];
    const largest = max(150, space.height / 4);
    let [wide, high] = [min(largest, fit(width, cols)), min(largest, fit(height, rows))];
    const windowed = wide < leastWide || high < leastHigh;
    if (!windowed) {
      [wide, high] = [min(wide, max(leastWide, high * 1.18)), min(high, wide * 1.1)];
    } else {
      width -= round(min(180, max(72, space.width / 5)));
      wide = max(46, leastWide + 8);
      const scale = max(1, Math.sqrt(((width / wide) * height) / 46 / 80));
      [wide, high] = [even(width, wide * scale, cols), even(height, 46 * scale, rows)];
    }
    /** @type {(from: number, length: number, pitch: number, count: number) => Record<string, number>} */
    const axis = (from, length, pitch, count) => {
      const whole = pitch * count + (shape.border ? floor(max(26, pitch * 0.42)) : 0);
      const size = min(length, whole);
      const shift = shape.atKnight ? 0 : round(whole - size);
      const [first, end] = [floor(shift / pitch), min(count, Math.ceil((shift + size) / pitch))];
      return { start: round(from + (length - size) / 2), size, pitch, shift, first, end };
    };
    const [x, y] = [axis(32, width, floor(wide), cols), axis(26, height, floor(high), rows)];
    const gap = 2 * round(max(2, min(x.pitch, y.pitch) * 0.045));
    const byHeight = max(y.pitch * 0.225, min(16, y.pitch * (shape.badges ? 0.32 : 0.45)));
    return { x, y, gap, windowed, font: floor(min(byHeight, (x.pitch - 2.5 * gap) / (0.7 * (digits + 1)))) };
  }

  /**
   * The part of the viewer that the rooms get: all of it, unless a call tree or guesses go beside or below them.
   * @param {number[][]} rooms
   * @param {DOMRectReadOnly} viewer
   */
  function spaceForRooms(rooms, { width, height }) {
    if (!shape.aside) return { width, height };
    const beside = { width: Math.round(width * (1 - shape.aside)), height };
    if (layOut(rooms, beside).windowed) beside.width = Math.round(width * 0.56);
    const fits = height < 1.25 * width && (width >= 560 || !layOut(rooms, beside).windowed);
    return fits ? beside : { width, height: Math.round(height * 0.52) };
  }

  /**
   * The rooms as HTML, with the classes of the live board. Only numbers go into it.
   * @param {number[][]} rooms
   * @param {DOMRectReadOnly} viewer
   */
  function picture(rooms, viewer) {
    const space = spaceForRooms(rooms, viewer);
    const { x, y, gap, font } = layOut(rooms, space);
    /** @type {(value: number, j: number) => string} */
    const room = (value, j) => {
      const [kind, sign] = value < 0 ? ["monster", "−"] : value > 0 ? ["potion", "+"] : ["", ""];
      const depth = [5, 25, 250].filter((least) => Math.abs(value) >= least).length;
      const badge = shape.badges ? '<span class="badge none"></span>' : "";
      const strength = [4, 7].filter((least) => -value >= least).length;
      return `<div class="room ${kind} depth${depth} strength${strength}" style="--left:${x.first + j}">${sign}${Math.abs(value)}${badge}</div>`;
    };
    const lines = rooms
      .slice(y.first, y.end)
      .map(
        (row, i) =>
          `<div class="line" style="--top:${y.first + i}">${row.slice(x.first, x.end).map(room).join("")}</div>`,
      );
    const sizes = `--w:${x.pitch}px;--h:${y.pitch}px;--gap:${gap}px;--font:${font}px`;
    const box = `left:${x.start}px;top:${y.start}px;width:${x.size}px;height:${y.size}px`;
    const density = y.pitch < 64 ? "tight" : x.pitch >= font * 3.4 ? "roomy" : "";
    // The style sheets size the viewer differently when it holds one of these.
    const aside = space.height < viewer.height ? "aside below" : "aside";
    const part = shape.aside ? aside : shape.below || shape.beside ? "array" : "";
    return `<i class="${part}" hidden></i><div class="board ${density}" role="img" aria-label="The rooms" style="${sizes};${box}">
      <div class="rooms" style="translate:${-x.shift}px ${-y.shift}px">${lines.join("")}</div></div>`;
  }

  /** @type {{paste?: DataTransfer, play?: boolean}} what the user has asked for while waiting */
  const asked = {};

  /** @param {ClipboardEvent} event */
  function keepPaste({ clipboardData }) {
    // The event's own data is unreadable once the event is over.
    asked.paste = new DataTransfer();
    asked.paste.setData("text/plain", clipboardData?.getData("text/plain") ?? "");
    for (const file of clipboardData?.files ?? []) asked.paste.items.add(file);
    document.querySelector(".legend")?.replaceChildren("Your paste is kept.");
  }
  document.addEventListener("paste", keepPaste);

  new MutationObserver((_, observer) => {
    if (root.dataset.state !== "ready") return;
    observer.disconnect();
    document.removeEventListener("paste", keepPaste);
    if (asked.paste) document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: asked.paste }));
    if (asked.play) document.querySelector(".transport .play")?.dispatchEvent(new MouseEvent("click"));
  }).observe(root, { attributeFilter: ["data-state"] });

  /** Makes the problem's card into the first screen's, as app/panel/welcome.go draws it. */
  function welcome() {
    root.style.visibility = "";
    const card = document.querySelector(".loading .note");
    if (!card) return;
    const problem = [...card.querySelectorAll("p")].map((p) => p.outerHTML).join("");
    const today = new Date().toLocaleDateString("sv"); // Swedish writes dates as links do
    const ways = [
      ["view=learn", "Learn the idea", "Work it out, one question at a time"],
      ["view=code", "Check my code", "Paste a solution, and see where it goes wrong"],
      [`view=puzzle&daily1=${today}`, "Play today’s puzzle", "Find the best route. No code needed"],
    ].map(([fragment, name, says]) => `<a class="button" href="#${fragment}"><b>${name}</b><span>${says}</span></a>`);
    card.className = "card welcome first-screen";
    card.innerHTML = `<h2>Learn dynamic programming with LeetCode 174</h2><div>${problem}</div><div class="ways">${ways.join("")}</div>`;
  }
  // A single file copies its own markup, so there the card stays as it is.
  if (!location.hash && document.currentScript?.hasAttribute("src")) {
    // The browser may paint a part of the page before it has parsed the rest, and on a phone the card moves the board.
    root.style.visibility = "hidden";
    document.addEventListener("readystatechange", welcome, { once: true });
  }

  // The element fills itself as soon as it is parsed, which in a single file is long before the document ends.
  customElements.define(
    "waiting-board",
    class extends HTMLElement {
      connectedCallback() {
        this.closest(".page")?.classList.add(`view-${present ? "present" : view}`, "board-turn");
        this.innerHTML = [
          embed && !present
            ? `<div class="strip">${blank}</div>`
            : link.lock === "1" || game || present || view === "learn"
              ? ""
              : `<div class="bar tools">${blank}</div>`,
          link.title && !embed ? '<p class="title">&nbsp;</p>' : "",
          link.credit === "0" && /^(practice|puzzle|code)$/.test(view) && !link.deal1 ? noCredit : "",
          `<div class="viewer ${shape.pictures ? "pictures" : ""}"></div><p class="legend" role="status">Loading…</p>`,
          shape.bar,
        ].join("");
        if (game) this.closest(".page")?.classList.add("as-game");

        const [viewer, button, rooms] = [this.querySelector(".viewer"), this.querySelector(".play"), readRooms()];
        button?.addEventListener("click", () => {
          asked.play = !asked.play;
          button.textContent = asked.play ? "Pause" : "Play";
        });
        if (!viewer || rooms.length === 0) return;
        new ResizeObserver(([{ contentRect }]) => {
          if (viewer.isConnected) viewer.innerHTML = picture(rooms, contentRect);
        }).observe(viewer);
      }
    },
  );
})();
