// The script of the HTML report. It only shows, hides and reorders what the page already holds.

function setUpTable() {
  const table = document.querySelector("#matrix");
  const body = table.tBodies[0];
  const filter = document.querySelector("#filter");
  const verdict = document.querySelector("#verdict");
  const applyFilters = () => {
    const rows = [...body.rows];
    for (const row of rows) {
      const words = `${row.cells[0].textContent} ${row.cells[2].textContent}`.toLowerCase();
      row.hidden =
        !words.includes(filter.value.toLowerCase()) || (verdict.value !== "" && row.dataset.verdict !== verdict.value);
    }
    document.querySelector("#shown").textContent =
      `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  };
  filter.addEventListener("input", applyFilters);
  verdict.addEventListener("input", applyFilters);

  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const headings = [...table.tHead.rows[0].cells];
  for (const [column, heading] of headings.entries()) {
    heading.querySelector("button").addEventListener("click", () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const valueIn = (row) => row.cells[column].dataset.value ?? row.cells[column].textContent;
      body.append(...[...body.rows].sort((a, b) => sign * compare(valueIn(a), valueIn(b))));
    });
  }
}

function setUpCopy(button) {
  const input = button.parentElement.querySelector("pre");
  const status = button.parentElement.querySelector("[role=status]");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(input.textContent);
      status.textContent = "Copied.";
    } catch {
      input.hidden = false;
      getSelection().selectAllChildren(input);
      status.textContent = "Selected: press Ctrl-C to copy.";
    }
  });
}

function setUpStepper(stepper) {
  const steps = [...stepper.querySelectorAll(".step")];
  const slider = stepper.querySelector("input");
  const show = (position) => {
    slider.value = position;
    const shown = slider.valueAsNumber;
    for (const [at, step] of steps.entries()) {
      step.classList.toggle("later", at >= shown);
      step.classList.toggle("current", at === shown - 1);
    }
    const words = steps[shown - 1]?.dataset.words ?? "The search has not begun.";
    stepper.querySelector(".narration").textContent = `${shown} of ${steps.length}. ${words}`;
  };
  slider.addEventListener("input", () => show(slider.value));
  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => show(button.dataset.go ?? slider.valueAsNumber + Number(button.dataset.by)));
  }
  show(0);
}

setUpTable();
document.querySelectorAll(".copy").forEach(setUpCopy);
document.querySelectorAll(".stepper").forEach(setUpStepper);
