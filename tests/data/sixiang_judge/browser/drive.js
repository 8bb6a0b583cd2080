// Appended to a replay page by tests/sixiang/page.rs. It works the controls and reports what the
// page then shows, one "name=value" a line.
(async () => {
  const lines = [];
  const find = (selector) => document.querySelector(selector);
  const note = (name, value) => lines.push(`${name}=${value}`);
  const noteText = (name, selector) => note(name, find(selector).textContent.replaceAll("\n", " "));
  const noteCount = (name, selector) => note(name, document.querySelectorAll(selector).length);
  const send = (target, event) => target.dispatchEvent(event);
  const cancellable = { bubbles: true, cancelable: true };
  const press = (key, target = document.body) => send(target, new KeyboardEvent("keydown", { key, ...cancellable }));
  const click = (selector, details) => send(find(selector), new PointerEvent("click", { ...details, ...cancellable }));
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const slide = (turn) => {
    find("#slider").value = turn;
    find("#slider").dispatchEvent(new Event("input"));
  };
  addEventListener("error", ({ message }) => note("error", message));

  noteCount("cells", "#board .cell");
  noteCount("symbols", "#board .symbol");
  noteCount("score lines", "#score .line");
  noteCount("legend", "#legend li");
  noteText("standings", "#standings");
  noteText("name", ".name");
  find("#step").click();
  noteText("step", "#counter");
  noteCount("reach", "#board .lit");
  press("ArrowRight");
  press("ArrowRight");
  press("ArrowLeft");
  noteText("arrows", "#counter");
  note("address", location.hash);
  find("#back").click();
  noteText("back", "#counter");
  find("#play").click();
  await sleep(1000);
  find("#play").click();
  await sleep(1000);
  noteText("played", "#counter");
  note("space presses a button", press(" ", find("#step")));
  noteText("after space", "#play");

  find("details").open = true;
  find("#log a").focus();
  note("focus", document.activeElement.hash);
  click("#log li:nth-child(2) a", { detail: 1 });
  click("#log li:nth-child(4) a", { detail: 2 });
  noteText("double click", "#counter");
  const { right, top } = find("#life .axis").getBoundingClientRect();
  click("#life", { clientX: right, clientY: top });
  noteText("chart", "#counter");
  // A finger misses turn 9 by 16 pixels, which is more than half a turn.
  const xOf = (turn) => {
    const { left, width } = find("#life .axis").getBoundingClientRect();
    return left + (width * turn) / find("#slider").max;
  };
  click("#life", { clientX: xOf(8), pointerType: "mouse" });
  noteText("mouse", "#counter");
  click("#life", { clientX: xOf(9) - 16, pointerType: "touch" });
  noteText("finger", "#counter");
  const areWordsInView = () => {
    const { left, top } = find("#story h2").getBoundingClientRect();
    return find("#story").contains(document.elementFromPoint(left + 5, top + 5));
  };
  const wordsAfterClick = (selector) => {
    find(selector).scrollIntoView({ block: "center" });
    click(selector, { clientX: xOf(3) });
    return areWordsInView();
  };
  note("a click shows the words", ["#life", "#log li:last-child a"].map(wordsAfterClick));

  // Enter on a link is a click on it. The spare room puts this one below the first screen.
  slide(1);
  find("#players").style.marginBottom = "100vh";
  find("#standings a").focus();
  find("#standings a").click();
  const focused = document.activeElement;
  note("the focus is in view", focused !== document.body && focused.getBoundingClientRect().top < innerHeight);
  await new Promise((resolve) => (addEventListener("hashchange", resolve), history.back()));
  noteText("after Back", "#counter");
  note("Back returns the focus", document.activeElement === find("#standings a"));
  find("#players").style.marginBottom = "";
  const follow = (link) => (link.click(), `${link.textContent} > ${find("#slider").value}`);
  note("links", [...document.querySelectorAll("#standings a")].map(follow).join(", "));

  slide(1);
  const release = (key, target) => send(target, new KeyboardEvent("keyup", { key, ...cancellable }));
  const ownKeys = [[" ", "summary"], [" ", "#stderr"], ["End", "#stderr"], ["Home", "#stderr"]];
  note("the focus keeps its keys", ownKeys.every(([key, name]) => press(key, find(name)) && release(key, find(name))));
  noteText("after those keys", "#counter");

  const boxes = (selector) => [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  // The middle of a label's box, since the box is taller than its digits.
  const ink = ({ left, right, top, height }) => ({ left, right, top: top + height / 4, bottom: top + (3 * height) / 4 });
  const covering = [];
  for (let turn = 0; turn <= Number(find("#slider").max); turn++) {
    slide(turn);
    const pieces = boxes("#board .body, #board .mirror, #board .fallen");
    if (boxes("#board .damage").some((label) => pieces.some((piece) => touch(ink(label), piece)))) covering.push(turn);
    const { scrollTop, scrollHeight, clientHeight } = find("#stderr");
    note(`scroll ${turn}`, scrollTop && (scrollTop + clientHeight >= scrollHeight - 1 ? "end" : scrollTop));
    find("#stderr").scrollTop = 50;
    noteText(`story ${turn}`, "#story");
    noteText(`players ${turn}`, "#players");
    noteText(`stderr ${turn}`, "#stderr");
    for (const kind of ["fallen", "mirror", "velocity", "star", "entangle", "body"]) {
      noteCount(`${kind} ${turn}`, `#board .${kind}`);
    }
  }
  note("labels cover a piece in turns", covering);
  note("lines of stderr", Math.floor(find("#stderr").clientHeight / (12 * 1.35)));
  press("Home");
  noteText("home", "#counter");

  slide(find("#slider").max);
  // A window cannot be as narrow as a phone, but a frame can.
  const phone = document.body.appendChild(document.createElement("iframe"));
  Object.assign(phone, { width: 320, height: 568 });
  phone.contentDocument.write(`<!DOCTYPE html>${find("style").outerHTML}${find("header").outerHTML}${find("main").outerHTML}`);
  const onPhone = (selector) => phone.contentDocument.querySelector(selector);
  const overflows = (selector) => onPhone(selector).scrollWidth > onPhone(selector).clientWidth;
  note("overflows on a phone", ["html", ".player h3", ".elements"].some(overflows));
  note("words are on the first screen", onPhone("#turn").getBoundingClientRect().bottom <= 568);
  const { width, height } = onPhone("#slider").getBoundingClientRect();
  note("the slider fits a finger", width >= 280 && height >= 44);
  const sentences = phone.contentDocument.querySelectorAll("#turn, #turn h2, .state, .name");
  const isCut = (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  note("a sentence is cut off", [...sentences].some(isCut));
  const printed = onPhone("#stderr").appendChild(document.createElement("pre"));
  const heightOf = (text) => ((printed.textContent = text), printed.offsetHeight);
  note("a grid wraps", heightOf(" 100".repeat(16)) > heightOf("100"));
  const labelSize = parseFloat(getComputedStyle(onPhone(".label")).fontSize) * onPhone("#board").getScreenCTM().a;
  note("labels have 10 px", labelSize >= 10);
  note("background", getComputedStyle(document.body).backgroundColor);
  noteCount("markup", "img, b");
  note("requests", performance.getEntriesByType("resource").length);
  document.documentElement.textContent = `\n${lines.join("\n")}\n`;
})();
