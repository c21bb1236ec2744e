// Steps the board through the route in the markup. The styles place a disk by its --peg and --level.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const player = byId("player");
  const board = player.querySelector(".board");
  const moves = JSON.parse(player.dataset.moves);
  const pegNames = [...board.querySelectorAll(".peg")].map((peg) => peg.textContent);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const milliseconds = { longestMove: 380, shortestMove: 60, shortestBeat: 20 };

  // In moves a second. The first choice plays the whole route in about half a minute at most.
  const speeds = [1, 2, 5, 10, 20, 50, 200, 1000, 5000];
  const speed = byId("speed");
  for (const rate of speeds) {
    speed.add(new Option(`${rate.toLocaleString("en")} ${rate === 1 ? "move" : "moves"} a second`, rate));
  }
  speed.value = speeds.find((rate) => rate >= 2 && moves.length <= 30 * rate);

  // The markup lists each peg's disks from the bottom.
  const stacks = pegNames.map(() => []);
  const disks = new Map();
  for (const disk of board.querySelectorAll(".disk")) {
    stacks[Number(disk.style.getPropertyValue("--peg"))].push(disk);
    disks.set(Number(disk.dataset.disk), disk);
  }
  let made = 0;
  let timer = null;

  function describe() {
    const total = moves.length.toLocaleString("en");
    if (made === 0) {
      return moves.length === 0 ? "Goal reached." : `Move 0 of ${total}: the start.`;
    }
    const [disk, from, to] = moves[made - 1];
    return `Move ${made.toLocaleString("en")} of ${total}: disk ${disks.get(disk).textContent}, ` +
      `${pegNames[from]} to ${pegNames[to]}.${made === moves.length ? " Goal reached." : ""}`;
  }

  function show() {
    const moved = made > 0 ? disks.get(moves[made - 1][0]) : null;
    stacks.forEach((stack, peg) => stack.forEach((disk, level) => {
      disk.style.setProperty("--peg", peg);
      disk.style.setProperty("--level", level);
      disk.classList.toggle("moved", disk === moved);
    }));
    byId("step").textContent = describe();
    byId("slider").value = made;
    // A button that was truly disabled would drop the keyboard's focus.
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", made === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", made === moves.length);
  }

  function placeOf(disk) {
    const { left, bottom } = getComputedStyle(disk);
    return { left, bottom };
  }

  // Up, across and down, so that a disk never passes through a peg.
  function carry(disk, before, duration) {
    const after = placeOf(disk);
    const bottom = `${board.clientHeight - disk.offsetHeight}px`;
    disk.animate([before, { ...before, bottom }, { ...after, bottom }, after],
      { duration, easing: "ease-in-out" });
  }

  function goTo(wanted, duration = milliseconds.longestMove) {
    const target = Math.max(0, Math.min(moves.length, wanted));
    for (const disk of disks.values()) disk.getAnimations().forEach((running) => running.cancel());
    const animated = Math.abs(target - made) === 1 && duration >= milliseconds.shortestMove && !calm.matches;
    const disk = animated ? disks.get(moves[Math.min(made, target)][0]) : null;
    const before = disk && placeOf(disk);
    while (made < target) {
      const [, from, to] = moves[made++];
      stacks[to].push(stacks[from].pop());
    }
    while (made > target) {
      const [, from, to] = moves[--made];
      stacks[from].push(stacks[to].pop());
    }
    show();
    if (disk) carry(disk, before, duration);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("run").textContent = "Play";
    byId("step").setAttribute("aria-live", "polite");
  }

  function play() {
    const gap = Math.max(1000 / speed.value, milliseconds.shortestBeat);
    const beat = () => {
      goTo(made + Math.round(speed.value * gap / 1000), Math.min(0.75 * gap, milliseconds.longestMove));
      if (made === moves.length) pause();
    };
    clearInterval(timer);
    timer = setInterval(beat, gap);
    byId("run").textContent = "Pause";
    // A screen reader could not keep up.
    byId("step").setAttribute("aria-live", "off");
    beat();
  }

  function playOrPause() {
    if (timer !== null) return pause();
    if (made === moves.length) goTo(0);
    play();
  }

  // Whether enough of the player is in the window for a move to be noticed.
  function inView() {
    const margin = 60;
    return board.getBoundingClientRect().top < innerHeight - margin &&
      byId("slider").getBoundingClientRect().top > margin;
  }

  function jump(target) {
    pause();
    goTo(target);
  }

  const actions = {
    first: () => jump(0),
    back: () => jump(made - 1),
    run: playOrPause,
    next: () => jump(made + 1),
    last: () => jump(moves.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("slider").addEventListener("input", (event) => jump(Number(event.target.value)));
  speed.addEventListener("change", () => timer === null || play());

  // Home, End and Space scroll the page, so they are taken only while the focus is in the player.
  // Space plays even on a button, or it would press again whichever was last clicked.
  // The list of speeds keeps only its up and down arrows.
  const keysAnywhere = { ArrowLeft: actions.back, ArrowRight: actions.next };
  const keysInside = { ...keysAnywhere, Home: actions.first, End: actions.last, " ": actions.run };
  function onKey(event) {
    const inside = player.contains(event.target);
    const action = (inside ? keysInside : keysAnywhere)[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || modified) return;
    // Out of view a key is the page's, but it must not work a button or the slider unseen.
    if (inView() || event.target.matches("#player :is(button, input, select)")) event.preventDefault();
    const held = event.repeat && event.key === " ";
    if (inView() && event.type === "keydown" && !held) action();
  }
  document.addEventListener("keydown", onKey);
  // A browser presses a button when Space is let go.
  document.addEventListener("keyup", onKey);

  for (const part of document.querySelectorAll(".controls")) part.hidden = false;
  show();
})();
