// The middle pane: scopes inside scopes, each with what it declares.

/** A file with more scopes than this starts with the inner ones closed. */
const MOST_OPEN_SCOPES = 150;

class TreePane {
  element = byId("tree");
  #marks = new Marks();
  /** @type {Map<number, HTMLElement>} */
  #titles = new Map();
  /** @type {Map<number, HTMLElement>} */
  #symbolRows = new Map();
  /** @type {WeakMap<Element, {scope?: number, symbol?: number}>} */
  #meanings = new WeakMap();
  /** @type {HTMLElement | undefined} The row that keys act on. */
  #active;

  /** @param {Model} model @param {(symbol: number) => void} chooseSymbol */
  constructor(model, chooseSymbol) {
    this.model = model;
    this.chooseSymbol = chooseSymbol;
    const scopes = model.file.scopes;
    const roots = [...scopes.keys()].filter((scope) => scopes[scope].parent === null);
    this.element.replaceChildren(...roots.map((scope) => this.#scope(scope)));
    (scopes.length > MOST_OPEN_SCOPES ? roots : [...scopes.keys()]).forEach((scope) => this.#setOpen(scope, true));
    this.#activate(this.#titles.get(roots[0]));
  }

  /** @param {number} scope */
  #scope(scope) {
    const { title, symbols } = this.model.file.scopes[scope];
    const row = this.#row(`scope-${scope}`, "title", scope, title, " ", make("small", "", this.model.linesOf(scope)));
    if (symbols.length || this.model.children[scope].length) row.ariaExpanded = "false";
    this.#meanings.set(row, { scope });
    this.#titles.set(scope, row);
    const box = make("div", `scope ${this.model.colourOf(scope)}`, row);
    box.role = "none";
    return box;
  }

  /** @param {number} symbol @param {number} scope */
  #symbol(symbol, scope) {
    const { name, kind, type, hides, redeclares, error } = this.model.file.symbols[symbol];
    const remark = redeclares !== null ? " redeclared" : error !== null ? " in error" : hides !== null ? " hides another" : "";
    const notes = [make("small", "", ` ${kind}${type ? `: ${type}` : ""}`), make("small", "remark", remark)];
    const row = this.#row(`symbol-${symbol}`, "symbol", scope, make("code", "", name), ...notes);
    row.ariaLevel = String(Number(row.ariaLevel) + 1);
    this.#meanings.set(row, { symbol });
    this.#symbolRows.set(symbol, row);
    return row;
  }

  /** @param {string} id @param {string} kind @param {number} scope @param {...(Node | string)} content */
  #row(id, kind, scope, ...content) {
    const ariaLevel = String(this.model.outward(scope).length);
    return Object.assign(make("div", `row ${kind}`, ...content), { id, role: "treeitem", ariaLevel });
  }

  /** A scope's rows are made when it is first opened. @param {number} scope @param {boolean} isOpen */
  #setOpen(scope, isOpen) {
    const title = this.#titles.get(scope);
    if (!title?.ariaExpanded || title.ariaExpanded === String(isOpen)) return;
    title.ariaExpanded = String(isOpen);
    const content = title.nextElementSibling ?? title.parentElement?.appendChild(this.#content(scope));
    content?.toggleAttribute("hidden", !isOpen);
  }

  /** Declarations and inner scopes, in the order of the text. @param {number} scope */
  #content(scope) {
    const { scopes, symbols } = this.model.file;
    const lineOf = (/** @type {Place | null} */ place) => (place && !place.path ? place.line : 0);
    const rows = [
      ...scopes[scope].symbols.map((it) => ({ line: lineOf(symbols[it].place), row: this.#symbol(it, scope) })),
      ...this.model.children[scope].map((it) => ({ line: scopes[it].lines[0], row: this.#scope(it) })),
    ];
    const content = Object.assign(make("div", ""), { role: "group" });
    rows.sort((a, b) => a.line - b.line).forEach(({ row }) => content.append(row));
    return content;
  }

  /** @param {Selected} selected */
  show({ symbol, hidden, scopes, visible }) {
    const home = this.model.outward(symbol === null ? null : this.model.file.symbols[symbol].scope);
    [...scopes, ...home].sort((a, b) => a - b).forEach((scope) => this.#setOpen(scope, true));
    this.#marks.clear();
    scopes.forEach((scope) => this.#marks.add(this.#titles.get(scope)?.parentElement ?? undefined, "around"));
    visible.forEach((it) => this.#marks.add(this.#symbolRows.get(it), "visible"));
    hidden.forEach((it) => this.#marks.add(this.#symbolRows.get(it), "hidden"));
    const meant = symbol === null ? undefined : this.#symbolRows.get(symbol);
    this.#marks.add(meant, "meant");
    this.#activate(meant ?? this.#titles.get(scopes[0]));
  }

  /** @param {HTMLElement | undefined} row */
  #activate(row) {
    if (!row) return;
    this.#active?.classList.remove("active");
    row.classList.add("active");
    this.#active = row;
    this.element.setAttribute("aria-activedescendant", row.id);
    row.scrollIntoView({ block: "nearest" });
    this.element.scrollLeft = 0;
  }

  /** Opens or closes a scope, or selects a symbol. @param {HTMLElement | undefined} row */
  choose(row) {
    const { scope, symbol } = (row && this.#meanings.get(row)) ?? {};
    this.#activate(row);
    if (scope !== undefined) this.#setOpen(scope, row?.ariaExpanded === "false");
    if (symbol !== undefined) this.chooseSymbol(symbol);
  }

  /** Says whether the key means something here. @param {string} key */
  press(key) {
    const active = this.#active;
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll(".row:not([hidden] .row)"));
    const [rows, isOpen] = [[...all], active?.ariaExpanded];
    const at = active ? rows.indexOf(active) : -1;
    const around = /** @type {HTMLElement | undefined} */ (active?.closest("[role=group]")?.previousElementSibling);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowDown: () => this.#activate(rows[at + 1]),
      ArrowUp: () => this.#activate(rows[at - 1]),
      Home: () => this.#activate(rows[0]),
      End: () => this.#activate(rows.at(-1)),
      ArrowRight: () => (isOpen === "false" ? this.choose(active) : isOpen && this.#activate(rows[at + 1])),
      ArrowLeft: () => (isOpen === "true" ? this.choose(active) : this.#activate(around)),
      Enter: () => this.choose(active),
      " ": () => this.choose(active),
    };
    actions[key]?.();
    return key in actions;
  }
}
