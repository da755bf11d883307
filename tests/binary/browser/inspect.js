// Added to the end of a demo page. It goes through the steps, and then replaces the page with a list
// of what a class would see go wrong, for `mod.rs` to judge.
(() => {
  const one = (selector) => document.querySelector(selector);
  const box = (selector) => one(selector).getBoundingClientRect();
  const press = (key, more) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...more }));
  const step = () => Number(one("#slider").value);
  const last = Number(one("#slider").max);

  const report = { covered: [], verdictAt: [], phaseStops: [] };
  for (let index = 0; index <= last; index += 1) {
    const parts = ["#board", "#sentence", "#structure"].filter(one);
    const isCovered = (part) => box(part).bottom > box("nav").top;
    if (parts.some(isCovered) || box("nav").bottom > innerHeight || box("#board").height < 100) {
      report.covered.push(index);
    }
    if (/wrong|tempting|mistake|it is right/i.test(document.body.innerText)) {
      report.verdictAt.push(index);
    }
    press("ArrowRight");
  }
  press("Home");
  while (step() < last) {
    press("ArrowRight", { shiftKey: true });
    report.phaseStops.push(one("#phase").textContent);
  }
  report.last = last;
  document.documentElement.replaceChildren("@@" + btoa(JSON.stringify(report)) + "@@");
})();
