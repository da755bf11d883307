// Shows the frames that magrid recorded from the real method. No algorithm is written here.
"use strict";

// A demo opens at the slowest speed that ends within this many seconds.
const USUAL_SECONDS = 60;
// Browsers limit how often the address may change.
const ADDRESS_DELAY_MS = 300;

const byId = (id) => document.getElementById(id);
const { shapes, frames } = JSON.parse(byId("recording").textContent);
const lastStep = frames.length - 1;
const cellGroups = document.querySelectorAll("#board .cell");
const structurePicture = document.querySelector("#structure svg");
const phaseStarts = document.querySelector("nav").dataset.phaseStarts.split(" ").map(Number);
const spoilers = byId("spoilers");
const slider = byId("slider");
const speed = byId("speed");

// The shapes that each picture holds now, so that only those that change are drawn again.
const drawn = new Map();
let step = 0;
let playTimer = null;
let addressTimer = null;

// A frame has only what changed, so a step is all the frames up to it, laid over each other.
function stateAt(wanted) {
  const state = {};
  const cells = [];
  for (const frame of frames.slice(0, wanted + 1)) {
    Object.assign(state, frame);
    Object.assign(cells, frame.cells);
  }
  state.cells = cells;
  return state;
}

function draw(picture, shapeIds) {
  if (drawn.get(picture) !== shapeIds) {
    picture.innerHTML = shapeIds.map((id) => shapes[id]).join("");
    drawn.set(picture, shapeIds);
  }
}

function showLine(liveLine) {
  for (const [index, line] of [...byId("code").children].entries()) {
    if (index + 1 === liveLine) {
      line.setAttribute("aria-current", "step");
    } else {
      line.removeAttribute("aria-current");
    }
  }
  byId("live-line").textContent = byId("code").children[liveLine - 1]?.textContent.trim() ?? "";
}

function showCounters(names, counts) {
  const items = [];
  for (const [index, name] of names.entries()) {
    const item = document.createElement("li");
    const count = document.createElement("strong");
    count.textContent = counts[index];
    item.append(name + " ", count);
    items.push(item);
  }
  byId("counters").replaceChildren(...items);
}

function showPlace(phase) {
  const grouped = (number) => number.toLocaleString("en");
  byId("phase").textContent = phase;
  byId("place").textContent = `Step ${grouped(step)} of ${grouped(lastStep)}`;
  slider.value = step;
  for (const id of ["first", "back"]) {
    byId(id).setAttribute("aria-disabled", step === 0);
  }
  for (const id of ["next", "last"]) {
    byId(id).setAttribute("aria-disabled", step === lastStep);
  }
}

// Whether the method is right is kept for the last step, so that a class can predict it.
function showEnding(hasEnded) {
  if (hasEnded !== document.body.classList.contains("ended")) {
    document.body.classList.toggle("ended", hasEnded);
    spoilers.open = hasEnded;
  }
}

function show(wanted) {
  step = Math.min(Math.max(wanted, 0), lastStep);
  const state = stateAt(step);
  for (const [index, group] of cellGroups.entries()) {
    draw(group, state.cells[index]);
  }
  if (structurePicture) {
    draw(structurePicture, state.structure);
    byId("structure").hidden = state.structure.length === 0;
  }
  byId("sentence").textContent = state.sentence;
  byId("answer").textContent = state.answer;
  byId("answer").hidden = state.answer === "";
  showLine(state.line);
  showCounters(state.counterNames, state.counts);
  showPlace(state.phase);
  showEnding(step === lastStep);
}

// The address names the step, so that a link or a reload comes back to it.
function stepInAddress() {
  const match = /^#step-(\d+)$/.exec(location.hash);
  return match ? Number(match[1]) : null;
}

function putStepInAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#step-${step}`), ADDRESS_DELAY_MS);
}

function setPlaying(isPlaying) {
  byId("play").setAttribute("aria-pressed", isPlaying);
  // A screen reader could not keep up with the sentences.
  byId("words").setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function pauseAt(wanted) {
  clearInterval(playTimer);
  playTimer = null;
  setPlaying(false);
  show(wanted);
  putStepInAddress();
}

function play() {
  const stepsASecond = Number(speed.value);
  const stepsATick = Math.ceil(stepsASecond / 30);
  const tick = () => {
    if (step + stepsATick >= lastStep) {
      pauseAt(lastStep);
    } else {
      show(step + stepsATick);
    }
  };
  clearInterval(playTimer);
  playTimer = setInterval(tick, (1000 * stepsATick) / stepsASecond);
  setPlaying(true);
}

function playOrPause() {
  if (playTimer !== null) {
    pauseAt(step);
    return;
  }
  if (step === lastStep) {
    show(0);
  }
  play();
}

function nextPhase() {
  return phaseStarts.find((start) => start > step) ?? lastStep;
}

function phaseBefore() {
  return phaseStarts.findLast((start) => start < step) ?? 0;
}

// The step that a key goes to, or null. A presenter's remote sends Page Up and Page Down.
function stepForKey(event) {
  switch (event.key) {
    case "ArrowRight":
    case "PageDown":
      return event.shiftKey ? nextPhase() : step + 1;
    case "ArrowLeft":
    case "PageUp":
      return event.shiftKey ? phaseBefore() : step - 1;
    case "Home":
      return 0;
    case "End":
      return lastStep;
    default:
      return null;
  }
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const wanted = stepForKey(event);
  if (wanted !== null) {
    event.preventDefault();
    pauseAt(wanted);
  } else if (event.key === " ") {
    event.preventDefault();
    playOrPause();
  } else if (event.key === "?") {
    spoilers.open = !spoilers.open;
    spoilers.scrollIntoView({ block: "nearest" });
  }
}

document.addEventListener("keydown", onKey);
// Some browsers would also press the button that has the focus.
document.addEventListener("keyup", (event) => {
  if (event.key === " ") {
    event.preventDefault();
  }
});
byId("first").addEventListener("click", () => pauseAt(0));
byId("back").addEventListener("click", () => pauseAt(step - 1));
byId("play").addEventListener("click", playOrPause);
byId("next").addEventListener("click", () => pauseAt(step + 1));
byId("last").addEventListener("click", () => pauseAt(lastStep));
slider.addEventListener("input", () => pauseAt(Number(slider.value)));
speed.addEventListener("change", () => {
  if (playTimer !== null) {
    play();
  }
});
window.addEventListener("hashchange", () => pauseAt(stepInAddress() ?? step));

const speeds = [...speed.options].map((option) => Number(option.value));
speed.value = speeds.find((each) => each * USUAL_SECONDS >= lastStep) ?? speeds.at(-1);
structurePicture?.setAttribute("preserveAspectRatio", "xMidYMin");
show(stepInAddress() ?? Number(slider.defaultValue));
