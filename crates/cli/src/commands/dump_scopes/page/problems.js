// The count of all files' diagnostics in the header, and their list under the source.

class ProblemsPane {
  #button = byId("problem-count");
  #ranks = new Map(files.map((file, rank) => [file.paths[0], rank]));
  #list;
  /** @type {Problem | undefined} Several may be at one spot, and this is the one that was last gone to. */
  #current;

  /** @param {(spot: Spot) => void} jump */
  constructor(jump) {
    this.jump = jump;
    const element = byId("problems");
    this.#list = new Listbox(element, element, this.#row, (problem) => this.#choose(problem));
    this.#list.show(allProblems);
    onKeys(element, () => this.#list.actions());
    const hasAny = allProblems.length > 0;
    this.#button.textContent = hasAny ? `${signOf(worstOf(allProblems))} ${tally(allProblems)}` : "✔ No problems";
    this.#button.className = hasAny ? worstOf(allProblems) : "";
    this.#button.toggleAttribute("disabled", !hasAny);
    this.#button.addEventListener("click", () => this.#setOpen(this.#button.ariaExpanded === "false"));
    this.#setOpen(hasAny);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#button.ariaExpanded = String(isOpen);
    byId("problems-pane").hidden = !isOpen;
  }

  /** @param {Problem} problem */
  #row({ severity, code, message, start }) {
    const where = `${files.length > 1 ? `${shortPath(start.path)}:` : ""}${start.line}:${start.column}`;
    const text = make("span", "", message, " ", make("small", "", `${severity}[${code}]`));
    return make("li", "", make("span", severity, signOf(severity)), make("code", "where", where), text);
  }

  /** @param {Problem} problem */
  #choose(problem) {
    this.#current = problem;
    this.#list.activate(allProblems.indexOf(problem));
    this.jump(problem.start);
  }

  /** Makes the problem at `spot` the active one, if there is one. @param {Spot | undefined} spot */
  show(spot) {
    const here = allProblems.filter((it) => spot && this.#compare(it.start, spot) === 0);
    this.#current = here.find((it) => it === this.#current) ?? here[0];
    this.#list.activate(this.#current ? allProblems.indexOf(this.#current) : -1);
  }

  /** Goes to the problem after `spot` or to the one before, round the ends. @param {Spot} spot @param {1 | -1} direction */
  step(spot, direction) {
    const ordered = direction > 0 ? allProblems : allProblems.toReversed();
    const next = this.#current
      ? ordered[ordered.indexOf(this.#current) + 1]
      : ordered.find((it) => this.#compare(it.start, spot) * direction >= 0);
    if (ordered.length) this.#choose(next ?? ordered[0]);
  }

  /** @param {Spot} a @param {Spot} b */
  #compare(a, b) {
    return (this.#ranks.get(a.path) ?? -1) - (this.#ranks.get(b.path) ?? -1) || a.line - b.line || a.column - b.column;
  }
}
