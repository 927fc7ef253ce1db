// The rooms of the level, daily puzzle or random puzzle that a link names, for waiting.js to draw before the program
// runs. It follows internal/generate/puzzles, whose results never change, and a browser test compares the two.
(() => {
  const levels = [
    "-1,-4;2,-3",
    "-1,2,-8;-2,-7,-6;5,-1,-1",
    "-2,-6,-2,6;3,-4,5,-4;3,-7,-9,-5",
    "-1,-4,4;-7,2,-3;8,8,-7",
    "1,-2,3,3;-6,-7,-5,-8;8,-9,7,-4;3,1,7,-5",
    "-2,5,-5;-8,-8,-3;8,5,-5",
    "-3,-4,-3,9;-9,7,-5,3;-1,-4,-9,-1;1,-8,-5,9",
    "2,-1,2,-1;-9,-5,-4,-9;5,9,-2,-4",
    "-2,-8,8,7;4,3,-9,8;7,-8,-3,3;-3,-6,-1,-8",
    "-3,-9,6,7,7;2,-1,3,-3,-5;-7,-4,-6,-7,-5;9,3,-8,-5,9;-5,3,-3,-5,-5",
    "-2,2,-1,-9,6,7;-3,3,4,1,-4,-1;-8,-2,-3,1,-7,-6;7,-9,-8,-9,-7,-1;1,8,9,1,-9,-2;-7,5,-8,-3,-7,-2",
    "-3,-5,-9,5,1,8,4;-2,7,-9,8,-1,-4,-8;-2,-8,3,1,-8,-1,-3;2,-5,-3,-9,3,-8,8;-6,7,-3,8,-7,2,2;-1,5,-7,-4,-8,8,-9;-5,7,-6,3,-5,-5,-6",
  ];
  // Rows, columns, and how many simple ideas must fail. The week begins on Sunday.
  const week = ["664", "342", "442", "443", "453", "554", "564"];
  /** @type {Record<string, string>} */
  const strengths = { easy: week[1], medium: week[4], hard: week[0] };

  /** @typedef {{total: number, dip: number, worst: number}} Tally */
  /** @type {(tally: Tally | undefined, room: number) => Tally} */
  const enter = ({ total, dip, worst } = { total: 0, dip: 0, worst: 0 }, room) => ({
    total: total + room,
    dip: Math.min(dip, total + room),
    worst: Math.min(worst, room),
  });

  /**
   * The one best route as indexes of rooms, or nothing if there are several or the answer is not from 3 to 15.
   * @param {number[]} rooms
   * @param {number} cols
   */
  function onlyBestRoute(rooms, cols) {
    /** @param {number} at */
    const exits = (at) => [at + cols, (at + 1) % cols ? at + 1 : Infinity].filter((next) => next < rooms.length);
    const needs = [...rooms];
    for (let at = rooms.length - 1; at >= 0; at--) {
      const after = at === rooms.length - 1 ? 1 : Math.min(...exits(at).map((next) => needs[next]));
      needs[at] = Math.max(1, after - rooms[at]);
    }
    const route = [0];
    for (let at = 0, health = needs[0]; at < rooms.length - 1; route.push(at)) {
      health += rooms[at];
      const open = exits(at).filter((next) => needs[next] <= health);
      if (open.length > 1) return;
      at = open[0];
    }
    const greedy = route.slice(1).every((at, i) => exits(route[i]).every((other) => rooms[at] >= rooms[other]));
    if (needs[0] >= 3 && needs[0] <= 15) return { route, greedy };
  }

  /** @type {(rooms: number[], cols: number, ideas: number) => number} */
  function grade(rooms, cols, ideas) {
    const best = onlyBestRoute(rooms, cols);
    if (!best) return 0;
    /** @type {(prefers: (a: Tally, b: Tally) => boolean, from: number) => boolean} */
    const misses = (prefers, from) => {
      /** @type {Tally[]} */
      const kept = [];
      for (const [at, room] of rooms.entries()) {
        const [above, left] = [enter(kept[at - cols], room), enter(kept[at - 1], room)];
        kept.push(at < cols || (at % cols > 0 && prefers(left, above)) ? left : above);
      }
      /** @type {Tally | undefined} */
      let tally;
      return best.route.some((at) => {
        tally = enter(tally, rooms[at]);
        return at >= from && prefers(kept[at], tally);
      });
    };
    const failures = [
      !best.greedy,
      misses((a, b) => a.total > b.total, rooms.length - 1),
      misses((a, b) => a.worst > b.worst, rooms.length - 1),
      misses((a, b) => (a.dip === b.dip ? a.total > b.total : a.dip > b.dip), 0),
    ];
    return 1 + failures.slice(0, ideas).filter(Boolean).length;
  }

  /** @type {(name: string, recipe: string | undefined) => string} */
  function generate(name, recipe) {
    if (!recipe) return "";
    const [rows, cols, ideas] = [...recipe].map(Number);
    let state = [...name].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
    /** @param {number} n */
    const below = (n) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state * n) / 2 ** 32);
    };
    const room = () => (1 + below(9)) * (below(5) < 3 ? -1 : 1);
    for (;;) {
      let rooms = Array.from({ length: rows * cols }, room);
      let best = grade(rooms, cols, ideas);
      for (let change = 0; change < 600 && best <= ideas; change++) {
        const changed = [...rooms];
        changed[below(rooms.length)] = room();
        const now = grade(changed, cols, ideas);
        if (now >= best) [rooms, best] = [changed, now];
      }
      if (best > ideas) return Array.from({ length: rows }, (_, i) => rooms.slice(i * cols, (i + 1) * cols)).join(";");
    }
  }

  /** The first level that is not solved, or else the last. */
  function nextLevel() {
    try {
      const stored = levels.map((_, i) => localStorage.getItem(`dungeon-game puzzle1 level=${i + 1}`));
      return levels.at(stored.findIndex((progress) => !progress?.startsWith("solved")));
    } catch {
      return levels[0];
    }
  }

  /** @type {(link: Record<string, string>, own: string | undefined) => string | undefined} */
  function dungeonPuzzle(link, own) {
    if (link.make === "1") return "";
    if (link.level) return levels[Number(link.level) - 1] ?? "";
    if (link.daily1) return generate(link.daily1, week[new Date(link.daily1).getUTCDay()]);
    if (link.random1) return generate(link.random1, strengths[link.random1.match(/^(easy|medium|hard)-/)?.[1] ?? ""]);
    return own ?? nextLevel();
  }
  Object.assign(globalThis, { dungeonPuzzle });
})();
