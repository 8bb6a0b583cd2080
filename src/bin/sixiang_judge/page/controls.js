// Moving through the game.

const MILLISECONDS_PER_TURN = 450;
let current = 0;
let timer = null;
let addressTimer = null;

/** @type {(turn: number) => void} */
function show(turn) {
  current = Math.max(0, Math.min(lastTurn, turn));
  drawPieces(frames[current]);
  drawPlayers(frames[current]);
  drawStory(byId("story"), current);
  drawStderr(current);
  byId("slider").value = current;
  byId("counter").textContent = `Turn ${current} of ${lastTurn}`;
  moveCursors(current);
  byId("log").querySelector("[aria-current]")?.removeAttribute("aria-current");
  byId("log").children[current - 1]?.setAttribute("aria-current", "step");
  if (current === lastTurn) pause();
}

function updateAddress() {
  if (linkedTurn() !== current) history.replaceState(null, "", `#${current}`);
}

function playOneTurn() {
  show(current + 1);
  updateAddress();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null) return pause();
  if (current === lastTurn) jump(0);
  timer = setInterval(playOneTurn, MILLISECONDS_PER_TURN);
  byId("play").textContent = "Pause";
}

/** @type {(turn: number) => void} */
function jump(turn) {
  pause();
  show(turn);
  updateAddress();
}

/** Browsers limit how often the address may change, so it waits for the slider to rest. */
function onSlide() {
  pause();
  show(Number(byId("slider").value));
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, 100);
}

/**
 * Whether the key has a job of its own on what has the focus.
 * @type {(event: KeyboardEvent) => boolean}
 */
function belongsToFocus({ key, target }) {
  if (target === byId("stderr")) return [" ", "Home", "End"].includes(key);
  return key === " " && target.localName === "summary";
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || belongsToFocus(event)) return;
  const turn = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastTurn }[event.key];
  if (turn !== undefined) jump(turn);
  else if (event.key !== " ") return;
  else if (!event.repeat) playOrPause();
  event.preventDefault();
}

/**
 * Goes to a turn as a link goes to a page: Back returns, and the turn's words come into view. On a
 * large screen they always are, but a link in the standings shows the standard error too.
 * @type {(turn: number, link?: Element) => void}
 */
function visit(turn, link) {
  updateAddress();
  history.replaceState([...document.links].indexOf(link), "");
  if (turn !== current) history.pushState(null, "", `#${turn}`);
  jump(turn);
  const isHidden = (id) => byId(id).getBoundingClientRect().top < document.querySelector("header").offsetHeight - 1;
  if (!link?.closest("#standings") && !isHidden("board") && !isHidden("turn")) return;
  scrollTo(0, 0);
  // The focus must not stay behind, out of sight.
  if (link?.getBoundingClientRect().bottom > innerHeight) byId("turn").focus({ preventScroll: true });
}

/** After Back, the link that led away has the focus again. */
function onArrival() {
  jump(linkedTurn());
  document.links[history.state]?.focus({ preventScroll: true });
}

/** @type {(event: MouseEvent) => void} */
function onLinkClick(event) {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(Number(link.hash.slice(1)), link);
}

/**
 * A first click may move the page, so the second of a double click would hit something else.
 * @type {(event: MouseEvent) => void}
 */
function dropSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @type {() => number} */
const linkedTurn = () => parseInt(location.hash.slice(1), 10) || 0;

drawBoard();
drawLegend();
drawChart(byId("life"), (player) => player.bareLife, visit);
drawChart(byId("score"), (player) => player.score, visit);
drawStandings();
drawLog();
makeRoomForStories();
makeRoomForStderr();
byId("slider").max = lastTurn;
byId("slider").oninput = onSlide;
byId("back").onclick = () => jump(current - 1);
byId("step").onclick = () => jump(current + 1);
byId("play").onclick = playOrPause;
byId("log").onclick = byId("standings").onclick = onLinkClick;
document.querySelector("main").addEventListener("click", dropSecondClick, { capture: true });
addEventListener("keydown", onKey);
// A button that has the focus would be pressed as Space comes up.
addEventListener("keyup", (event) => event.key === " " && !belongsToFocus(event) && event.preventDefault());
addEventListener("hashchange", onArrival);
jump(linkedTurn());
