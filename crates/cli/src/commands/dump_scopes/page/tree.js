// Scopes inside scopes, each with what it declares.

/** A file with more scopes than this starts with the inner ones closed. */
const MOST_OPEN_SCOPES = 150;
/** Deeper rows are indented no further, so that there is room for their text. */
const MOST_INDENTS = 12;

class TreePane {
  element = byId("tree");
  #marks = new Marks();
  /** @type {Map<Row | undefined, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<Element | null, Row>} */
  #rows = new Map();
  /** @type {Row | undefined} The row that keys act on. */
  #active;

  /** @param {Model} model @param {(row: Row) => void} follow */
  constructor(model, follow) {
    this.model = model;
    this.follow = follow;
    this.outline = new Outline(model);
    const { roots, scopes } = this.outline;
    fill(this.element, roots.map((row) => this.#branch(row)));
    this.element.scrollTop = 0;
    const isSmall = scopes.length <= MOST_OPEN_SCOPES;
    // A file of one class would otherwise show nothing but that.
    const isAlone = (/** @type {Row} */ row) => !row.parent?.parent && row.parent?.children.filter((it) => it.scope !== undefined).length === 1;
    scopes.filter((row) => isSmall || !row.parent || isAlone(row)).forEach((row) => this.#openTo(row));
    this.#activate(roots[0]);
  }

  /** @param {Row} row */
  #branch(row) {
    const [depth, isLeaf] = [rowsOutward(row).length, row.symbol !== undefined || row.fault !== undefined];
    const element = make("div", `row ${isLeaf ? "leaf" : "title"}`, make("span", "fold"), make("span", "", ...this.#words(row)));
    Object.assign(element, { id: `row-${this.#rows.size}`, role: "treeitem", ariaLevel: String(depth) });
    element.children[0].ariaHidden = "true";
    if (row.children.length) element.ariaExpanded = "false";
    if (row.symbol !== undefined) element.classList.add("symbol");
    this.#elements.set(row, element);
    this.#rows.set(element, row);
    if (isLeaf) return element;
    const colour = row.scope === undefined ? "" : this.model.colourOf(row.scope);
    return Object.assign(make("div", `scope ${colour} ${depth > MOST_INDENTS ? "deep" : ""}`, element), { role: "none" });
  }

  /** @param {Row} row @returns {(Node | string)[]} */
  #words({ scope, symbol, fault, label = "", children, problems }) {
    const severity = worstOf(problems);
    const flag = (/** @type {string} */ text) => (problems.length ? [" ", make("small", severity, `${signOf(severity)} ${text}`)] : []);
    if (fault) return [...flag(fault.problem.message), " ", make("small", "", `line ${fault.problem.start.line}`)];
    if (scope !== undefined) {
      const data = this.model.file.scopes[scope];
      return [data.title, " ", make("small", "", linesOf(data)), ...flag(tally(problems))];
    }
    if (symbol === undefined) return [label, " ", make("small", "", counted(children.length, children[0].label ? "file" : "name"))];
    const { name, kind, type, hides, overrides, redeclares } = this.model.file.symbols[symbol];
    const words = [make("code", "", name), " ", make("small", "", `${kind}${type ? `: ${type}` : ""}`)];
    if (problems.length) return [...words, ...flag([...new Set(problems.map((it) => it.code))].join(", "))];
    if (redeclares !== undefined) return [...words, " ", make("small", "error", "redeclared")];
    if (overrides) return [...words, " ", make("small", "", "overrides")];
    return hides === undefined ? words : [...words, " ", make("small", "warning", "hides another")];
  }

  /** The rows inside one are made when it is first opened. @param {Row} row @param {boolean} isOpen */
  #setOpen(row, isOpen) {
    const title = this.#elements.get(row);
    if (!title?.ariaExpanded || title.ariaExpanded === String(isOpen)) return;
    title.ariaExpanded = String(isOpen);
    if (!title.nextElementSibling) {
      const group = Object.assign(make("div", ""), { role: "group" });
      fill(group, row.children.map((it) => this.#branch(it)));
      title.after(group);
    }
    title.nextElementSibling?.toggleAttribute("hidden", !isOpen);
  }

  /** @param {Row | undefined} row */
  #isOpen(row) {
    return this.#elements.get(row)?.ariaExpanded === "true";
  }

  /** @param {Row | undefined} row */
  #openTo(row) {
    rowsOutward(row).reverse().forEach((it) => this.#setOpen(it, true));
  }

  /** @param {Selected} selected */
  show({ offset, name, symbol, hidden, scopes, visible }) {
    const { outline } = this;
    const elementOf = (/** @type {number} */ it) => this.#elements.get(outline.symbols.get(it));
    const [around, meant] = [outline.scopes[scopes[0]], symbol === undefined ? undefined : outline.symbols.get(symbol)];
    // A use of a header's symbol leaves the tree at the file's own scopes.
    const isShown = meant?.parent?.scope !== undefined || !name;
    const target = (isShown ? meant : undefined) ?? around?.children.find((it) => it.fault?.start === offset) ?? around;
    this.#openTo(around);
    this.#openTo(target);
    this.#marks.clear();
    scopes.forEach((scope) => this.#marks.add(this.#elements.get(outline.scopes[scope])?.parentElement ?? undefined, "around"));
    visible.forEach((it) => this.#marks.add(elementOf(it), "visible"));
    hidden.forEach((it) => this.#marks.add(elementOf(it), "hidden"));
    this.#marks.add(this.#elements.get(meant), "meant");
    this.#activate(target);
  }

  /** @param {Row | undefined} row */
  #activate(row) {
    const element = this.#elements.get(row);
    if (!element) return;
    this.#elements.get(this.#active)?.classList.remove("active");
    element.classList.add("active");
    this.#active = row;
    this.element.setAttribute("aria-activedescendant", element.id);
    this.revealActive();
  }

  revealActive() {
    const element = this.#elements.get(this.#active);
    if (element) reveal(this.element, element);
  }

  /** The triangle folds a row, and the rest of it leads to its source. @param {Element} target */
  click(target) {
    const row = this.#rows.get(target.closest(".row"));
    this.#activate(row);
    if (row?.children.length && target.matches(".fold")) this.#setOpen(row, !this.#isOpen(row));
    else if (row) this.#choose(row);
  }

  /** @param {Row} row */
  #choose(row) {
    if (row.label === undefined) this.follow(row);
    else this.#setOpen(row, !this.#isOpen(row));
  }

  /** @param {Row[]} rows @returns {Row[]} */
  #unfolded(rows) {
    return rows.flatMap((row) => [row, ...(this.#isOpen(row) ? this.#unfolded(row.children) : [])]);
  }

  actions() {
    const [active, rows] = [this.#active, this.#unfolded(this.outline.roots)];
    if (!active) return undefined;
    const [at, isOpen] = [rows.indexOf(active), this.#isOpen(active)];
    return {
      ArrowDown: () => this.#activate(rows[at + 1]),
      ArrowUp: () => this.#activate(rows[at - 1]),
      Home: () => this.#activate(rows[0]),
      End: () => this.#activate(rows.at(-1)),
      ArrowRight: () => (isOpen ? this.#activate(rows[at + 1]) : this.#setOpen(active, true)),
      ArrowLeft: () => (isOpen ? this.#setOpen(active, false) : this.#activate(active.parent)),
      Enter: () => this.#choose(active),
      " ": () => this.#setOpen(active, !isOpen),
    };
  }
}
