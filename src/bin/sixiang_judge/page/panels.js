// The game in words and figures: the turn, the players, the standings and the log.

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
    const stack = add(card, "div", { class: "stack" });
    const state = add(stack, "div", { class: "state" });
    add(stack, "div", { class: "state spacer" }, frames[lastTurn].players[seat].out);
    if (!player.out) {
      const [mirror, entangle, shield] = player.cooldowns;
      add(state, "div", {}, `cooldown: mirror ${mirror}, entangle ${entangle}, shield ${shield}`);
      const flying = player.mirror;
      if (flying) add(state, "div", {}, `mirror: velocity (${flying.velocity.join(", ")}), lifetime ${flying.lifetime}`);
    }
    add(state, "div", {}, condition(player));
  });
}

/** @type {(seat: number) => string} */
const who = (seat) => `Seat ${seat + 1}${game.names[seat] ? ` (${game.names[seat]})` : ""}`;

/** @type {(parent: Element, turn: number) => void} */
function drawStory(parent, turn) {
  const { mover, story } = frames[turn];
  parent.replaceChildren();
  add(parent, "h2", {}, turn ? `Turn ${turn}: ${who(mover)}` : "The start");
  const list = add(parent, "ul");
  for (const sentence of story) add(list, "li", {}, sentence);
}

/** Every turn's story lies unseen under the current one, so that the longest sets the height. */
function makeRoomForStories() {
  frames.forEach((_, turn) => drawStory(add(byId("turn"), "div", { class: "spacer" }), turn));
}

/**
 * A bot that forfeits may have printed nothing in that turn, so the last that it did print is shown.
 * @type {(turn: number) => void}
 */
function drawStderr(turn) {
  const { mover, players, stderr } = frames[turn];
  const forfeits = players[mover]?.out?.startsWith("forfeited");
  const box = byId("stderr");
  box.replaceChildren();
  stderr.forEach((_, seat) => {
    const hasText = (frame) => frame.stderr[seat];
    const from = forfeits && seat === mover ? frames.findLastIndex(hasText) : turn;
    if (from < 0 || !hasText(frames[from])) return;
    const when = from === turn ? "" : `, last in turn ${from}`;
    add(box, "h3", { class: `seat${seat}` }, `Standard error of seat ${seat + 1}${when}`);
    add(box, "pre", {}, frames[from].stderr[seat]);
  });
  box.scrollTop = forfeits ? box.scrollHeight : 0;
}

/** The box is as tall as the most lines of any turn, up to a limit in the style sheet. */
function makeRoomForStderr() {
  const LETTERS_PER_LINE = 100; // As in the style sheet.
  const rows = (line) => Math.max(1, Math.ceil(line.length / LETTERS_PER_LINE));
  // The empty piece after a text's last line end stands for its heading.
  const lines = ({ stderr }) => stderr.filter(Boolean).flatMap((text) => text.split("\n"));
  const most = Math.max(...frames.map((frame) => lines(frame).reduce((sum, line) => sum + rows(line), 0)));
  byId("stderr").hidden = most === 0;
  byId("stderr").style.setProperty("--lines", most);
}

/** @type {(parent: Element, turn: number, text: string) => Element} */
const addLink = (parent, turn, text) => add(parent, "a", { href: `#${turn}` }, text);

function drawStandings() {
  const { players } = frames[lastTurn];
  for (const seat of game.ranking) {
    const { outOn, hardestHit, tieBreak } = game.standings[seat];
    const { score, out, elements } = players[seat];
    const row = add(byId("standings"), "li", { class: `seat${seat}` });
    add(row, "strong", {}, who(seat));
    row.append(`: ${score} point${score === 1 ? "" : "s"}, `);
    // After a colon comes the reason for a forfeit.
    const [how] = out.split(":");
    addLink(row, outOn, how);
    row.append(out.slice(how.length));
    if (hardestHit) {
      const line = add(row, "div", {}, "Hardest hit taken: ");
      addLink(line, hardestHit.turn, `${hardestHit.lost} life lost on turn ${hardestHit.turn}`);
    }
    if (players.filter((other) => other.score === score).length > 1) {
      const amounts = Object.keys(SYMBOLS).map((element, index) => `${element} ${elements[index]}`);
      add(row, "div", { class: "note" }, `Ends with ${amounts.join(", ")}. ${tieBreak ?? ""}`);
    }
  }
}

function drawLog() {
  game.turns.forEach(({ story }, index) => {
    addLink(add(byId("log"), "li"), index + 1, story.join(" "));
  });
}

