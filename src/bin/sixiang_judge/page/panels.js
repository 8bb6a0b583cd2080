// What stands beside the board: the players, the scores and the story.

const lastTurn = game.turns.length;
const CHART = { left: 34, width: 510, top: 10, height: 120 };

/** @type {(turn: number) => number} */
const chartX = (turn) => CHART.left + (CHART.width * turn) / lastTurn;

/** @type {(player: object) => string} */
function condition({ out, shielded, entangled, injury }) {
  const flags = [shielded && "shielded", entangled && "entangled", injury > 0 && `injury ${injury}`];
  return out ?? flags.filter(Boolean).join(", ");
}

/** @type {(frame: object) => void} */
function drawPlayers({ mover, players }) {
  byId("players").replaceChildren();
  players.forEach((player, seat) => {
    const kind = `player seat${seat} ${seat === mover ? "mover" : ""} ${player.out ? "out" : ""}`;
    const card = add(byId("players"), "div", { class: kind });
    const title = add(card, "h3");
    add(title, "span", {}, `Seat ${seat + 1}`);
    add(title, "span", { class: "totals" }, `life ${player.life}, score ${player.score}`);
    add(card, "div", { class: "name" }, game.names[seat] ?? "");
    const elements = add(card, "div", { class: "elements" });
    Object.keys(SYMBOLS).forEach((element, index) => {
      add(elements, "span", { class: element }, `${element} ${player.elements[index]}`);
    });
    const [mirror, entangle, shield] = player.cooldowns;
    add(card, "div", { class: "small" }, `cooldown: mirror ${mirror}, entangle ${entangle}, shield ${shield}`);
    const flying = player.mirror;
    const flight = flying && `mirror: velocity (${flying.velocity.join(", ")}), lifetime ${flying.lifetime}`;
    add(card, "div", { class: "small" }, flight ?? "");
    add(card, "div", { class: "small" }, condition(player));
  });
}

function drawChart() {
  const chart = byId("chart");
  const best = Math.max(1, ...frames.flatMap(({ players }) => players.map(({ score }) => score)));
  const chartY = (score) => CHART.top + CHART.height * (1 - score / best);
  add(chart, "path", { class: "axis", d: `M${CHART.left} ${CHART.top}V${chartY(0)}H${chartX(lastTurn)}` });
  for (const score of [0, best]) add(chart, "text", { x: 16, y: chartY(score) }, score);
  for (const turn of [0, lastTurn]) add(chart, "text", { x: chartX(turn), y: 143 }, `turn ${turn}`);

  const ends = frames[lastTurn].players.map(({ score }, seat) => ({ score, seat }));
  let labelY = -Infinity;
  ends.sort((a, b) => b.score - a.score).forEach(({ score, seat }, place) => {
    const line = add(chart, "g", { class: `seat${seat}` });
    const steps = frames.map(({ players }, turn) => `H${chartX(turn)}V${chartY(players[seat].score)}`);
    add(line, "path", { class: "score", d: `M${CHART.left} ${chartY(0)}${steps.join("")}` });
    // Labels keep 13 units apart, and leave room for those below.
    labelY = Math.min(Math.max(chartY(score), labelY + 13), chartY(0) - 13 * (ends.length - 1 - place));
    add(line, "text", { class: "owner", x: chartX(lastTurn) + 28, y: labelY }, `seat ${seat + 1}`);
  });
  add(chart, "line", { id: "cursor", y1: CHART.top, y2: chartY(0) });
}

/** @type {(turn: number) => void} */
function drawStory(turn) {
  byId("heading").textContent = turn ? `Turn ${turn}: seat ${frames[turn].mover + 1}` : "The start";
  byId("story").replaceChildren();
  for (const sentence of frames[turn].story) add(byId("story"), "li", {}, sentence);
  if (turn === lastTurn) {
    for (const line of game.standings) add(byId("story"), "li", { class: "standing" }, line);
  }
}

