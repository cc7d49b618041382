// Joins the panes to the mouse and the keyboard.

const LINES_PER_PAGE = 20;

/** One file on the page. */
class Explorer {
  /** @type {Selected | undefined} */
  selected;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.source = new SourcePane(model);
    this.tree = new TreePane(model, (symbol) => this.selectSymbol(symbol));
    fileChooser.selectedIndex = files.indexOf(model.file);
    document.title = `${model.file.path} – Scopewell`;
    byId("details").replaceChildren(
      make("p", "headline", "Click a name to see how it is looked up."),
      make("p", "", "Click anywhere else to see what is visible there."),
      ...model.file.errors.map(([offset, message]) =>
        make("p", "error", `Syntax error on line ${model.lineAt(model.fromBytes(offset)) + 1}: ${message}.`)),
    );
  }

  /** @param {number} offset @param {Name} [name] @param {number | null} [symbol] */
  select(offset, name, symbol = name?.symbol ?? null) {
    const model = this.model;
    const passed = name?.lookup?.steps.filter(([, outcome]) => outcome === "hidden").map((step) => step[2]);
    const hidden = (passed ?? [symbol === null ? null : model.file.symbols[symbol].hides]).filter((it) => it !== null);
    const selected = (this.selected = { model, offset, name, symbol, hidden: hidden.filter((it) => it !== symbol), ...model.viewAt(offset) });
    const parts = new Details(selected, goTo).render();
    byId("details").replaceChildren(...parts);
    byId("details").scrollTop = 0;
    byId("status").textContent = parts.filter((it) => it.tagName === "P").map((it) => it.textContent).join(" ");
    this.tree.show(selected);
    this.source.show(selected);
  }

  /** @param {Name | undefined} name */
  selectName(name) {
    if (name) this.select(name.start, name);
  }

  /** @param {number} symbol */
  selectSymbol(symbol) {
    const name = this.model.declarationOf(symbol);
    this.select(name?.start ?? this.selected?.offset ?? 0, name, symbol);
  }

  /** Goes to the line's first character that is not blank. @param {number} wanted */
  selectLine(wanted) {
    const line = Math.max(0, Math.min(wanted, this.model.lineStarts.length - 1));
    const end = this.model.lineEnd(line);
    this.select(end - this.model.file.text.slice(this.model.lineStarts[line], end).trimStart().length);
  }

  /** Says whether the key means something in the source. @param {string} key */
  press(key) {
    const { offset = -1, name, symbol = null } = this.selected ?? {};
    const [names, line] = [this.model.names, this.model.lineAt(offset)];
    const namesakes = names.filter((it) => symbol !== null && it.symbol === symbol);
    const isAhead = (/** @type {Name} */ it) => it !== name && it.start >= offset;
    const isBehind = (/** @type {Name} */ it) => it.start < offset;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowRight: () => this.selectName(names.find(isAhead)),
      ArrowLeft: () => this.selectName(names.findLast(isBehind)),
      ArrowDown: () => this.selectLine(line + 1),
      ArrowUp: () => this.selectLine(line - 1),
      PageDown: () => this.selectLine(line + LINES_PER_PAGE),
      PageUp: () => this.selectLine(line - LINES_PER_PAGE),
      Home: () => this.selectLine(0),
      End: () => this.selectLine(Infinity),
      Enter: () => symbol !== null && this.#goToDeclaration(symbol),
      n: () => this.selectName(namesakes.find(isAhead) ?? namesakes[0]),
      N: () => this.selectName(namesakes.findLast(isBehind) ?? namesakes.at(-1)),
    };
    actions[key]?.();
    return key in actions;
  }

  /** @param {number} symbol */
  #goToDeclaration(symbol) {
    const declared = this.model.placeOf(symbol);
    if (declared) goTo(declared.model, declared.offset);
  }
}

/** Follows a link. The link is replaced, so the keys go back to the source. @param {Model} model @param {number} offset */
function goTo(model, offset) {
  if (explorer?.model !== model) explorer = new Explorer(model);
  explorer.select(offset, model.nameAt(offset));
  explorer.source.element.focus();
}

/** @param {string} id @param {(key: string) => boolean | undefined} press */
function onKey(id, press) {
  byId(id).addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && press(event.key)) event.preventDefault();
  });
}

const fileChooser = /** @type {HTMLSelectElement} */ (byId("files"));
files.forEach(({ path, language }) => fileChooser.append(make("option", "", `${path} (${language})`)));
let explorer = files.length ? new Explorer(Model.of(files[0])) : undefined;

fileChooser.addEventListener("change", () => (explorer = new Explorer(Model.of(files[fileChooser.selectedIndex]))));
byId("source").addEventListener("click", (click) => {
  // The end of a drag that selects text is a click too.
  if (!explorer || getSelection()?.type === "Range") return;
  const { offset, isName } = explorer.source.placeOf(click);
  explorer.select(offset, isName ? explorer.model.nameAt(offset) : undefined);
});
byId("tree").addEventListener("click", ({ target }) => {
  explorer?.tree.choose(/** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".row")) ?? undefined);
});
onKey("source", (key) => explorer?.press(key));
onKey("tree", (key) => explorer?.tree.press(key));
byId("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
});
