// Added to the end of a demo page. It uses the page as a reader would, and then replaces it with a
// report of what it saw, for `mod.rs` to judge.
(async () => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const step = () => Number(one("#slider").value);
  const press = (key, more) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...more }));
  const shapes = (parent) => [...(parent?.querySelectorAll(":not(g)") ?? [])].map((shape) => shape.tagName + shape.textContent);
  const look = () => ({
    place: one("#place").textContent,
    sentence: one("#sentence").textContent,
    answer: one("#answer").hidden ? null : one("#answer").textContent,
    line: one("#code [aria-current]")?.textContent ?? null,
    counters: all("#counters li").map((item) => item.textContent),
    cells: all("#board .cell").map(shapes),
    structure: shapes(one("#structure svg")),
  });

  const report = { opensAt: step(), forwards: [], backwards: [], reached: {} };
  const steps = Number(one("#slider").max) + 1;
  press("Home");
  while (report.forwards.length < steps) {
    report.forwards.push(look());
    press("ArrowRight");
  }
  while (report.backwards.length < steps) {
    report.backwards.unshift(look());
    one("#back").click();
  }

  const actions = {
    end: () => press("End"),
    left: () => press("ArrowLeft"),
    first: () => one("#first").click(),
    next: () => one("#next").click(),
    remote: () => press("PageDown"),
    browserKey: () => press("ArrowRight", { altKey: true }),
    last: () => one("#last").click(),
    slider: () => {
      one("#slider").value = 4;
      one("#slider").dispatchEvent(new Event("input"));
    },
    twoSecondsOfPlay: async () => {
      one("#speed").value = 1;
      press(" ");
      await wait(2500);
      one("#play").click();
      await wait(3000);
    },
    address: async () => {
      report.address = location.hash;
      const changed = new Promise((done) => addEventListener("hashchange", done));
      location.hash = "#step-1";
      await changed;
    },
    playToTheEnd: async () => {
      one("#play").click();
      await wait(1000 * steps);
    },
    phaseBefore: () => press("ArrowLeft", { shiftKey: true }),
  };
  for (const [name, action] of Object.entries(actions)) {
    await action();
    report.reached[name] = step();
  }

  report.title = one("#level-title").textContent;
  report.lesson = one("#level-lesson").textContent;
  report.scrollsSideways = document.documentElement.scrollWidth > innerWidth;
  const bytes = [...new TextEncoder().encode(JSON.stringify(report))].map((byte) => String.fromCharCode(byte)).join("");
  document.documentElement.replaceChildren("@@" + btoa(bytes) + "@@");
})();
