// Moving through the game.

const MILLISECONDS_PER_TURN = 450;
let current = 0;
let timer = null;

/** @type {(turn: number) => void} */
function show(turn) {
  current = Math.max(0, Math.min(lastTurn, turn));
  drawPieces(frames[current]);
  drawPlayers(frames[current]);
  drawStory(current);
  byId("slider").value = current;
  byId("counter").textContent = `Turn ${current} of ${lastTurn}`;
  for (const end of ["x1", "x2"]) byId("cursor").setAttribute(end, chartX(current));
  if (current === lastTurn) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== null) return pause();
  if (current === lastTurn) show(0);
  timer = setInterval(() => show(current + 1), MILLISECONDS_PER_TURN);
  byId("play").textContent = "Pause";
}

/** @type {(turn: number) => void} */
function jump(turn) {
  pause();
  show(turn);
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const turn = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastTurn }[event.key];
  if (turn !== undefined) jump(turn);
  // Space presses a button that has the focus, so it must not also act here.
  else if (event.key === " " && !event.target.closest?.("button, summary")) playOrPause();
  else return;
  event.preventDefault();
}

/** @type {(event: MouseEvent) => void} */
function onChartClick({ clientX, clientY }) {
  const { x } = new DOMPoint(clientX, clientY).matrixTransform(byId("chart").getScreenCTM().inverse());
  jump(Math.round(((x - CHART.left) / CHART.width) * lastTurn));
}

const showLinkedTurn = () => jump(parseInt(location.hash.slice(1), 10) || 0);

drawBoard();
drawChart();
game.turns.forEach(({ story }, index) => {
  add(byId("log"), "li", {}, story.join(" ")).onclick = () => {
    jump(index + 1);
    scrollTo(0, 0);
  };
});
byId("slider").max = lastTurn;
byId("slider").oninput = () => jump(Number(byId("slider").value));
byId("back").onclick = () => jump(current - 1);
byId("step").onclick = () => jump(current + 1);
byId("play").onclick = playOrPause;
byId("chart").onclick = onChartClick;
addEventListener("keydown", onKey);
addEventListener("hashchange", showLinkedTurn);
showLinkedTurn();
