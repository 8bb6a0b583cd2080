// The charts: one figure of each player, turn by turn.

const CHART = { left: 30, width: 220, top: 8, height: 84, labelGap: 13 };
/** By how many pixels a click may miss. */
const AIM = { finger: 22, mouse: 5 };
/** Upkeep changes life by this much in every turn, which is no jump. */
const UPKEEP = 1;

/** @type {(turn: number) => number} */
const chartX = (turn) => CHART.left + (CHART.width * turn) / lastTurn;

/**
 * A turn is only a few pixels wide. So a click means the jump in the chart that is largest and
 * nearest, within `slack` turns, and only where there is none the turn that it fell on.
 * @type {(figure: (player: object) => number, aimed: number, slack: number) => number}
 */
function turnMeant(figure, aimed, slack) {
  let [best, most] = [Math.max(0, Math.min(lastTurn, Math.round(aimed))), 0];
  for (let turn = 1; turn <= lastTurn; turn++) {
    const before = frames[turn - 1].players.map(figure);
    const changes = frames[turn].players.map((player, seat) => Math.abs(figure(player) - before[seat]));
    const jump = Math.max(0, Math.max(...changes) - UPKEEP);
    const pull = jump * Math.max(0, 1 - Math.abs(turn - aimed) / slack) ** 2;
    if (pull > most) [best, most] = [turn, pull];
  }
  return best;
}

/** @type {(chart: SVGElement, figure: (player: object) => number, pick: (turn: number) => void) => void} */
function drawChart(chart, figure, pick) {
  const most = Math.max(1, ...frames.flatMap(({ players }) => players.map(figure)));
  const chartY = (value) => CHART.top + CHART.height * (1 - value / most);
  chart.setAttribute("viewBox", "0 0 280 112");
  add(chart, "path", { class: "axis", d: `M${CHART.left} ${CHART.top}V${chartY(0)}H${chartX(lastTurn)}` });
  for (const value of [0, most]) add(chart, "text", { x: 14, y: chartY(value) }, value);
  for (const turn of [0, lastTurn]) add(chart, "text", { x: chartX(turn), y: 104 }, `turn ${turn}`);

  game.start.forEach((_, seat) => {
    const line = add(chart, "g", { class: `seat${seat}` });
    const heights = frames.map(({ players }) => chartY(figure(players[seat])));
    const steps = heights.map((y, turn) => `H${chartX(turn)}V${y}`);
    add(line, "path", { class: "line", d: `M${CHART.left} ${heights[0]}${steps.join("")}` });
    const keyY = CHART.top + CHART.labelGap * seat;
    add(line, "path", { class: "line", d: `M${chartX(lastTurn) + 4} ${keyY}h16` });
    add(line, "text", { class: "key", x: chartX(lastTurn) + 25, y: keyY }, seat + 1);
  });
  add(chart, "path", { class: "cursor" });
  chart.onclick = ({ clientX, pointerType }) => {
    const { a: pixelsPerUnit, e: left } = chart.getScreenCTM();
    const pixelsPerTurn = (pixelsPerUnit * CHART.width) / lastTurn;
    const aimed = (clientX - left - pixelsPerUnit * CHART.left) / pixelsPerTurn;
    const isFinger = pointerType === "touch" || matchMedia("(pointer: coarse)").matches;
    pick(turnMeant(figure, aimed, (isFinger ? AIM.finger : AIM.mouse) / pixelsPerTurn));
  };
}

/** @type {(turn: number) => void} */
function moveCursors(turn) {
  for (const cursor of document.querySelectorAll(".cursor")) {
    cursor.setAttribute("d", `M${chartX(turn)} ${CHART.top}v${CHART.height}`);
  }
}

