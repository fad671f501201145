for (const replay of document.querySelectorAll(".replay")) {
  const store = replay.querySelector("template").content;
  const shapes = store.querySelector("svg").children;
  const frames = store.querySelectorAll("i");
  const slider = replay.querySelector("input");
  const run = replay.querySelector(".run");
  let timer = null;

  const show = (number) => {
    slider.value = number;
    const frame = frames[slider.valueAsNumber];
    const parts = frame.dataset.shapes.split(" ").map((shape) => shapes[shape].cloneNode(true));
    replay.querySelector(".stage svg").replaceChildren(...parts);
    replay.querySelector(".now").textContent = frame.textContent;
  };
  const atEnd = () => slider.value === slider.max;
  const toggle = () => {
    [run.textContent, run.dataset.other] = [run.dataset.other, run.textContent];
    if (timer !== null) {
      clearInterval(timer);
      timer = null;
      return;
    }
    if (atEnd()) show(0);
    timer = setInterval(() => (atEnd() ? toggle() : show(slider.valueAsNumber + 1)), 150);
  };

  run.onclick = toggle;
  slider.oninput = () => show(slider.valueAsNumber);
  for (const button of replay.querySelectorAll("[data-step]")) {
    button.onclick = () => show(slider.valueAsNumber + Number(button.dataset.step));
  }
  replay.querySelector(".controls").hidden = false;
}
