// One file in the three panes: what is selected in it, and where each key leads from there.

/**
 * What is selected, and all that follows from it. A `maker` is the use of a macro that declares the symbol.
 * `kin` has the names in this file that stand for the symbol. A `scope` is there if one was chosen as a whole.
 * @typedef {{offset: number, name?: Name, maker?: Name, symbol?: number, scope?: number, occurrences?: Occurrences,
 *   kin: Name[], hidden: number[], scopes: number[], visible: Set<number>}} Selected
 *
 * A jump is centred, and Back undoes it. A move is neither.
 * @typedef {{jump: (address: Address) => void, move: (address: Address) => void}} Movements
 */

const LINES_PER_PAGE = 20;

class Explorer {
  /** @type {Selected | undefined} */
  selected;

  /** @param {Model} model @param {Movements} navigation */
  constructor(model, navigation) {
    this.model = model;
    this.navigation = navigation;
    this.source = new SourcePane(model);
    this.tree = new TreePane(model, (row) => navigation.jump(this.#addressOfRow(row)));
    byId("details").replaceChildren(
      make("p", "headline", "Click a name to see how it is looked up."),
      make("p", "", "Click anywhere else to see what is visible there."),
    );
  }

  /** Where the selection is, or else the start of the file. */
  get spot() {
    return this.model.spotAt(this.selected?.offset ?? 0);
  }

  /** The shortest address that brings the selection back. @returns {Address} */
  get address() {
    if (!this.selected) return { path: this.model.path };
    const { name, symbol, scope } = this.selected;
    return { ...this.spot, scope, symbol: name || symbol === undefined ? undefined : keyOf(this.model.file.symbols[symbol]) };
  }

  /** @param {Address} address @param {boolean} isJump */
  show(address, isJump) {
    const selected = (this.selected = this.#selectedAt(address));
    const parts = new Details(this.model, selected).render();
    byId("details").replaceChildren(...parts);
    byId("details").scrollTop = 0;
    byId("status").textContent = parts.filter((it) => it.matches("p, .problem")).map((it) => it.textContent).join(" ");
    this.tree.show(selected);
    this.source.show(selected, isJump);
  }

  /** @param {Address} address @returns {Selected} */
  #selectedAt(address) {
    const model = this.model;
    const offset = model.text.offsetOf(address);
    const scope = address.scope !== undefined && address.scope in model.file.scopes ? address.scope : undefined;
    const written = scope === undefined ? model.nameAt(offset) : undefined;
    const symbol = this.#symbolAt(written, address.symbol);
    const name = written?.symbol === symbol ? written : undefined;
    const place = { offset: name?.start ?? offset, name, scope, scopes: model.outward(scope ?? model.scopeAt(offset)) };
    const visible = scope === undefined ? model.visibleAt(place.offset) : new Set(model.file.scopes[scope].symbols);
    if (symbol === undefined) return { ...place, visible, kin: [], hidden: [] };

    const occurrences = model.occurrencesOf(symbol);
    const maker = !name && written === model.nameOf(model.spotOf(symbol)) ? written : undefined;
    const passed = name?.lookup?.steps.filter(([, outcome]) => outcome === "hidden").map((step) => step[2]);
    const hidden = (passed ?? [model.file.symbols[symbol].hides]).filter((it) => typeof it === "number").filter((it) => it !== symbol);
    return { ...place, visible, symbol, maker, occurrences, hidden, kin: this.#kinOf(symbol, occurrences) };
  }

  /** The symbol with `key`, or else the one that `name` stands for. @param {Name | undefined} name @param {string} [key] */
  #symbolAt(name, key) {
    const own = name?.symbol;
    if (key === undefined || (own !== undefined && keyOf(this.model.file.symbols[own]) === key)) return own;
    return this.model.symbolWith(key) ?? own;
  }

  /** In the order of the text. @param {number} symbol @param {Occurrences} occurrences */
  #kinOf(symbol, { declarations, uses }) {
    const { model } = this;
    const { symbols } = model.file;
    const atSpots = new Set([model.spotOf(symbol), ...declarations, ...uses].map((spot) => model.nameOf(spot)));
    // A use inside a macro has the spot of the macro's name, which stands for something else.
    return model.names.filter((it) => atSpots.has(it) && it.symbol !== undefined && symbols[it.symbol].name === symbols[symbol].name);
  }

  /** @param {Row} row @returns {Address} */
  #addressOfRow({ scope, symbol, fault }) {
    if (scope !== undefined) return this.model.addressOfScope(scope);
    if (symbol === undefined) return fault?.problem.start ?? this.spot;
    return this.model.addressOf(symbol) ?? { ...this.spot, symbol: keyOf(this.model.file.symbols[symbol]) };
  }

  /** From a use to its declaration, and from that on to its definition. */
  follow() {
    const { name, symbol } = this.selected ?? {};
    if (symbol === undefined) return;
    const { definition } = this.model.file.symbols[symbol];
    const defined = definition && spotOf(this.model.file, definition);
    const target = (name?.lookup && this.model.addressOf(symbol)) ?? defined;
    if (target) this.navigation.jump(target);
  }

  /** The keys of the source. */
  actions() {
    const { offset = -1, name, kin = [] } = this.selected ?? {};
    const { names, path, text } = this.model;
    const line = text.lineAt(offset);
    const isAhead = (/** @type {Name} */ it) => it !== name && it.start >= offset;
    const isBehind = (/** @type {Name} */ it) => it.start < offset;
    const toName = (/** @type {Name | undefined} */ it) => it && this.navigation.move(this.model.spotAt(it.start));
    const toLine = (/** @type {number} */ it) => this.navigation.move({ path, line: it });
    return {
      ArrowRight: () => toName(names.find(isAhead)),
      ArrowLeft: () => toName(names.findLast(isBehind)),
      ArrowDown: () => toLine(line + 1),
      ArrowUp: () => toLine(line - 1),
      PageDown: () => toLine(line + LINES_PER_PAGE),
      PageUp: () => toLine(line - LINES_PER_PAGE),
      Home: () => toLine(1),
      End: () => toLine(text.lineCount),
      Enter: () => this.follow(),
      n: () => toName(kin.find(isAhead) ?? kin[0]),
      N: () => toName(kin.findLast(isBehind) ?? kin.at(-1)),
    };
  }
}
