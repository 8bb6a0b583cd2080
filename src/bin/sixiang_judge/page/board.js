// The board. A cell is [row, column], and its centre is drawn at x = column, y = row.

const game = JSON.parse(document.getElementById("game").textContent);
const opening = { reach: [], marks: [], stderr: [], story: ["Nobody has moved yet."], players: game.start };
const frames = [opening, ...game.turns];
const lastTurn = game.turns.length;
const SYMBOLS = { metal: "■", wood: "♣", water: "≈", fire: "▲" };

/** @type {(id: string) => HTMLElement} */
const byId = (id) => document.getElementById(id);

/**
 * Appends an HTML or SVG element, whichever `parent` is. Text never becomes markup.
 * @type {(parent: Element, tag: string, attributes?: object, text?: string | number) => Element}
 */
function add(parent, tag, attributes = {}, text = "") {
  const child = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  return parent.appendChild(child);
}

/** @type {(parent: Element, cell: number[], kind: string) => Element} */
const square = (parent, [y, x], kind) =>
  add(parent, "rect", { class: kind, x: x - 0.5, y: y - 0.5, width: 1, height: 1 });

/** @type {(parent: Element, cells: number[][], kind: string) => void} */
function outline(parent, cells, kind) {
  const inside = new Set(cells.map(String));
  let d = "";
  for (const [y, x] of cells) {
    for (const side of [-1, 1]) {
      if (!inside.has(String([y + side, x]))) d += `M${x - 0.5} ${y + side / 2}h1`;
      if (!inside.has(String([y, x + side]))) d += `M${x + side / 2} ${y - 0.5}v1`;
    }
  }
  add(parent, "path", { class: kind, d });
}

/** @type {(parent: Element, ends: number[][], kind: string, stopShort: number) => void} */
function arrow(parent, [[y, x], [toY, toX]], kind, stopShort) {
  const length = Math.hypot(toX - x, toY - y);
  if (length === 0) return;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  add(parent, "path", {
    class: `path ${kind}`,
    d: `M0 0H${length - stopShort}m-.22 -.16l.22 .16l-.22 .16`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
}

/** @type {(parent: Element, cell: number[], points: number, outer: number, inner: number, kind: string) => void} */
function star(parent, [y, x], points, outer, inner, kind) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
  add(parent, "polygon", { class: kind, points: corners.join(" ") });
}

/**
 * On a shared cell, each seat's mirror takes its own corner.
 * @type {(cell: number[], seat: number) => number[]}
 */
function corner([y, x], seat) {
  const [dy, dx] = [[-0.4, -0.4], [-0.4, 0.4], [0.4, 0.4], [0.4, -0.4]][seat];
  return [y + dy, x + dx];
}

/** @type {(parent: Element, mirror: object, seat: number, place?: number[]) => void} */
function drawMirror(parent, { cell, velocity, lifetime }, seat, [y, x] = cell) {
  // With a lifetime of 1 it fades before it can move again.
  if (lifetime !== 1) arrow(parent, [cell, [cell[0] + velocity[0], cell[1] + velocity[1]]], "velocity", 0);
  star(parent, [y, x], 2, 0.42, 0.42, "mirror");
  add(parent, "text", { class: "owner", x, y }, seat + 1);
}

/** @type {(parent: Element, player: object, seat: number) => void} */
function drawPlayer(parent, { cell: [cy, cx], shielded, entangled }, seat) {
  if (shielded) add(parent, "circle", { class: "ring", cx, cy, r: 0.5 });
  if (entangled) add(parent, "circle", { class: "ring bound", cx, cy, r: 0.64 });
  add(parent, "circle", { class: "body", cx, cy, r: 0.39 });
  add(parent, "text", { class: "number", x: cx, y: cy }, seat + 1);
}

/** @type {(parent: Element, cell: number[], seat: number) => void} */
function drawFallen(parent, [cy, cx], seat) {
  const d = `M${cx - 0.55} ${cy - 0.55}l1.1 1.1m0 -1.1l-1.1 1.1`;
  for (const kind of ["cross edge", "cross"]) add(parent, "path", { class: kind, d });
  add(parent, "circle", { class: "fallen", cx, cy, r: 0.36 });
  add(parent, "text", { class: "owner", x: cx, y: cy }, seat + 1);
}

/** @type {(parent: Element, cell: number[]) => void} */
const drawHit = (parent, cell) => star(parent, cell, 10, 0.8, 0.5, "star");

/** @type {(parent: Element, cells: number[][]) => void} */
function drawReach(parent, cells) {
  for (const cell of cells) square(parent, cell, "lit");
  outline(parent, cells, "reach");
}

/** @type {(frame: object) => void} */
function drawPieces({ mover, reach, marks, players }) {
  byId("pieces").replaceChildren();
  const layer = (seat) => add(byId("pieces"), "g", { class: `seat${seat}` });
  const ground = layer(mover);
  drawReach(ground, reach);
  for (const { step, flight, entangle, hit } of marks) {
    if (step) arrow(ground, step, "step", 0.45);
    if (flight) arrow(ground, flight, "flight", 0.35);
    if (entangle) outline(ground, entangle, "entangle");
    if (hit) drawHit(ground, hit);
  }

  const fallen = marks.flatMap((mark) => mark.fallen ?? []);
  const isDrawn = ({ out }, seat) => !out || fallen.includes(seat);
  const taken = players.filter(isDrawn).flatMap(({ cell, mirror }) => [cell, mirror?.cell]);
  const isCrowded = (cell) => taken.filter((other) => String(other) === String(cell)).length > 1;
  for (const seat of fallen) drawFallen(layer(seat), players[seat].cell, seat);
  players.forEach((player, seat) => player.out || drawPlayer(layer(seat), player, seat));
  const pieces = players.filter(isDrawn).map(({ cell }) => cell);
  players.forEach(({ mirror }, seat) => {
    if (!mirror) return;
    const place = isCrowded(mirror.cell) ? corner(mirror.cell, seat) : mirror.cell;
    drawMirror(layer(seat), mirror, seat, place);
    pieces.push(place);
  });
  drawDamages(byId("pieces"), marks.filter((mark) => mark.hit), pieces);
}

/** @type {(parent: Element, cell: number[], element: string) => Element} */
function drawCell(parent, [y, x], element) {
  const group = add(parent, "g");
  square(group, [y, x], `cell ${element}`);
  add(group, "text", { class: "symbol", x, y }, SYMBOLS[element]);
  return group;
}

function drawBoard() {
  const board = byId("board");
  game.board.forEach((row, index) => {
    const y = index + 1;
    add(board, "text", { class: "label", x: 0.05, y }, y);
    add(board, "text", { class: "label", x: y, y: 0.1 }, y);
    row.forEach((element, column) => {
      add(drawCell(board, [y, column + 1], element), "title", {}, `(${y}, ${column + 1}) ${element}`);
    });
  });
  add(board, "g", { id: "pieces" });
}

