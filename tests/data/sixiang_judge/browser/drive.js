// Appended to a replay page by tests/sixiang_page.rs. It works the controls and reports what the
// page then shows, one "name=value" a line.
(async () => {
  const lines = [];
  const find = (selector) => document.querySelector(selector);
  const note = (name, value) => lines.push(`${name}=${value}`);
  const noteText = (name, selector) => note(name, find(selector).textContent);
  const noteCount = (name, selector) => note(name, document.querySelectorAll(selector).length);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const slide = (turn) => {
    find("#slider").value = turn;
    find("#slider").dispatchEvent(new Event("input"));
  };
  addEventListener("error", ({ message }) => note("error", message));

  noteCount("cells", ".cell");
  noteCount("symbols", ".symbol");
  noteCount("score lines", ".score");
  noteText("name", ".name");
  find("#step").click();
  noteText("step", "#counter");
  noteCount("reach", ".lit");
  press("ArrowRight");
  press("ArrowRight");
  press("ArrowLeft");
  noteText("arrows", "#counter");
  find("#back").click();
  noteText("back", "#counter");
  find("#play").click();
  await sleep(1000);
  find("#play").click();
  await sleep(1000);
  noteText("played", "#counter");

  for (let turn = 0; turn <= Number(find("#slider").max); turn++) {
    slide(turn);
    noteText(`story ${turn}`, "#story");
    noteText(`players ${turn}`, "#players");
    for (const kind of ["mirror", "velocity", "star", "entangle", "body"]) {
      noteCount(`${kind} ${turn}`, `#board .${kind}`);
    }
  }
  press("Home");
  noteText("home", "#counter");
  noteCount("markup", "img, b");
  note("requests", performance.getEntriesByType("resource").length);
  document.documentElement.textContent = `\n${lines.join("\n")}\n`;
})();
