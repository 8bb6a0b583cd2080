// The board. A cell is [row, column], and its centre is drawn at x = column, y = row.

const game = JSON.parse(document.getElementById("game").textContent);
const opening = { reach: [], marks: [], story: ["Nobody has moved yet."], players: game.start };
const frames = [opening, ...game.turns];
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

/** @type {(parent: Element, player: object, seat: number, crowded: boolean) => void} */
function drawMirror(parent, { mirror }, seat, crowded) {
  const [y, x] = mirror.cell;
  arrow(parent, [mirror.cell, [y + mirror.velocity[0], x + mirror.velocity[1]]], "velocity", 0);
  // On a shared cell, each seat's mirror takes its own corner.
  const [dy, dx] = crowded ? [[-0.3, -0.3], [-0.3, 0.3], [0.3, 0.3], [0.3, -0.3]][seat] : [0, 0];
  star(parent, [y + dy, x + dx], 2, 0.36, 0.36, "mirror");
  add(parent, "text", { class: "owner", x: x + dx, y: y + dy }, seat + 1);
}

/** @type {(parent: Element, player: object, seat: number) => void} */
function drawPlayer(parent, { cell: [cy, cx], shielded, entangled }, seat) {
  if (shielded) add(parent, "circle", { class: "ring", cx, cy, r: 0.5 });
  if (entangled) add(parent, "circle", { class: "ring bound", cx, cy, r: 0.64 });
  add(parent, "circle", { class: "body", cx, cy, r: 0.39 });
  add(parent, "text", { class: "number", x: cx, y: cy }, seat + 1);
}

/** @type {(frame: object) => void} */
function drawPieces({ mover, reach, marks, players }) {
  byId("pieces").replaceChildren();
  const layer = (seat) => add(byId("pieces"), "g", { class: `seat${seat}` });
  const ground = layer(mover);
  for (const cell of reach) square(ground, cell, "lit");
  outline(ground, reach, "reach");
  for (const { step, flight, entangle, hit } of marks) {
    if (step) arrow(ground, step, "step", 0.45);
    if (flight) arrow(ground, flight, "flight", 0.35);
    if (entangle) outline(ground, entangle, "entangle");
    if (hit) star(ground, hit, 10, 0.8, 0.5, "star");
  }

  const taken = players.flatMap(({ out, cell, mirror }) => (out ? [] : [cell, mirror?.cell]));
  const isCrowded = (cell) => taken.filter((other) => String(other) === String(cell)).length > 1;
  players.forEach((player, seat) => player.out || drawPlayer(layer(seat), player, seat));
  players.forEach((player, seat) => {
    if (player.mirror) drawMirror(layer(seat), player, seat, isCrowded(player.mirror.cell));
  });

  const damages = new Map();
  for (const { hit, damage } of marks.filter((mark) => mark.hit)) {
    damages.set(String(hit), [...(damages.get(String(hit)) ?? []), `−${damage}`]);
  }
  for (const [cell, texts] of damages) {
    const [y, x] = cell.split(",").map(Number);
    add(byId("pieces"), "text", { class: "damage", x, y: y - 0.8 }, texts.join(" "));
  }
}

function drawBoard() {
  const board = byId("board");
  game.board.forEach((row, index) => {
    const y = index + 1;
    add(board, "text", { x: 0.18, y }, y);
    add(board, "text", { x: y, y: 0.2 }, y);
    row.forEach((element, column) => {
      add(square(board, [y, column + 1], `cell ${element}`), "title", {}, `(${y}, ${column + 1}) ${element}`);
      add(board, "text", { class: "symbol", x: column + 1, y }, SYMBOLS[element]);
    });
  });
  add(board, "g", { id: "pieces" });
  for (const [element, symbol] of Object.entries(SYMBOLS)) {
    add(byId("legend"), "span", { class: element }, `${symbol} ${element}`);
  }
}

