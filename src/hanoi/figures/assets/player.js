// Steps the board through the route in the markup. The styles place a disk by its --peg and --level.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const player = byId("player");
  const board = player.querySelector(".board");
  const moves = JSON.parse(player.dataset.moves);
  const pegNames = [...board.querySelectorAll(".peg")].map((peg) => peg.textContent);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const milliseconds = { move: 380, beat: 520 };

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
  function carry(disk, before) {
    const after = placeOf(disk);
    const bottom = `${board.clientHeight - disk.offsetHeight}px`;
    disk.animate([before, { ...before, bottom }, { ...after, bottom }, after],
      { duration: milliseconds.move, easing: "ease-in-out" });
  }

  function goTo(wanted) {
    const target = Math.max(0, Math.min(moves.length, wanted));
    for (const disk of disks.values()) disk.getAnimations().forEach((running) => running.cancel());
    const animated = Math.abs(target - made) === 1 && !calm.matches;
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
    if (disk) carry(disk, before);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("run").textContent = "Play";
  }

  function beat() {
    goTo(made + 1);
    if (made === moves.length) pause();
  }

  function playOrPause() {
    if (timer !== null) return pause();
    if (made === moves.length) goTo(0);
    byId("run").textContent = "Pause";
    timer = setInterval(beat, milliseconds.beat);
    beat();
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

  // Home, End and Space scroll the page, so they are taken only while the focus is in the player.
  const keysAnywhere = { ArrowLeft: actions.back, ArrowRight: actions.next };
  const keysInside = { ...keysAnywhere, Home: actions.first, End: actions.last, " ": actions.run };
  document.addEventListener("keydown", (event) => {
    const action = (player.contains(event.target) ? keysInside : keysAnywhere)[event.key];
    const pressesButton = event.key === " " && event.target.matches("button");
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (action && !pressesButton && !modified) {
      event.preventDefault();
      action();
    }
  });

  player.querySelector(".controls").hidden = false;
  show();
})();
