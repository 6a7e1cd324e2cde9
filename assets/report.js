// The script of the HTML report. It only shows, hides, reorders and saves what the page already holds.

const table = document.querySelector("#matrix");
const body = table?.tBodies[0];

function setUpFilters() {
  const [filter, verdict, shown] = ["#filter", "#verdict", "#shown"].map((id) => document.querySelector(id));
  const hasVerdict = (row, name) => row.dataset.verdict.split(" ").includes(name);
  const matches = (row, wanted) => {
    // As plain text, "AC" would be found in "each", and "RE" in "reads".
    const name = wanted.toUpperCase();
    if (filter.dataset.verdicts.split(" ").includes(name)) return hasVerdict(row, name);
    const cells = [...row.querySelectorAll("th, .badge, .faults")].map((cell) => cell.textContent);
    return [row.dataset.faults, ...cells].some((text) => text.toLowerCase().includes(wanted.toLowerCase()));
  };
  const apply = () => {
    const rows = [...body.rows];
    for (const row of rows)
      row.hidden = !matches(row, filter.value.trim()) || (verdict.value !== "" && !hasVerdict(row, verdict.value));
    shown.textContent = shown.dataset.words.replace("#", rows.filter((row) => !row.hidden).length);
  };
  filter.addEventListener("input", apply);
  verdict.addEventListener("input", apply);
  // After Back, the browser refills the controls without an input event, and just after this one.
  addEventListener("pageshow", () => setTimeout(apply));
}

/** Keeps whatever has the focus clear of the heading and the names, which stay in place as the table scrolls. */
function setUpScrolling() {
  const frame = table.parentElement;
  const corner = table.tHead.rows[0].cells[0];
  const observer = new ResizeObserver(() => {
    document.querySelector("#more").hidden = frame.scrollWidth <= frame.clientWidth;
    frame.style.scrollPadding = `${corner.offsetHeight}px 0 0 ${corner.offsetWidth}px`;
  });
  observer.observe(frame);
  observer.observe(table);
  table.addEventListener("focusin", ({ target }) => {
    if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

function setUpCases() {
  document.addEventListener("click", ({ target }) => {
    const dialog = document.getElementById(target.dataset.opens);
    if (!dialog) return;
    dialog.querySelector(".names").textContent = target.closest("tr")?.cells[0].textContent ?? "";
    dialog.showModal();
  });
}

function setUpSorting() {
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

const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** A patch on the page has lost its tabs and line ends, so its link has the text to copy. */
function setUpCopy(button) {
  const exact = button.parentElement.querySelector("a[download]")?.href.split(",")[1];
  const input = button.parentElement.querySelector("pre");
  const status = button.parentElement.querySelector("[role=status]");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(exact ? new TextDecoder().decode(bytesOf(exact)) : input.textContent);
      status.textContent = button.dataset.copied;
    } catch {
      input.hidden = false;
      getSelection().selectAllChildren(input);
      status.textContent = button.dataset.selected;
    }
  });
}

function setUpSave(button) {
  button.addEventListener("click", async () => {
    const gzip = bytesOf(document.getElementById(button.dataset.input).value);
    const input = await new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(input),
      download: button.dataset.name,
    }).click();
  });
}

function setUpStepper(stepper) {
  const steps = [...stepper.querySelectorAll(".step")];
  const slider = stepper.querySelector("input");
  const narration = stepper.querySelector(".narration");
  const show = (position) => {
    slider.value = position;
    const shown = slider.valueAsNumber;
    for (const [at, step] of steps.entries()) {
      step.classList.toggle("later", at >= shown);
      step.classList.toggle("current", at === shown - 1);
    }
    narration.textContent = (steps[shown - 1] ?? narration).dataset.words;
  };
  slider.addEventListener("input", () => show(slider.value));
  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => show(button.dataset.go ?? slider.valueAsNumber + Number(button.dataset.by)));
  }
  show(0);
}

// A student's page has no table.
if (table) {
  setUpFilters();
  setUpScrolling();
  setUpSorting();
}
setUpCases();
document.querySelectorAll(".copy").forEach(setUpCopy);
document.querySelectorAll(".save").forEach(setUpSave);
document.querySelectorAll(".stepper").forEach(setUpStepper);
