// The right pane: what the selected name means and why, and what is visible at the selection.

/** A longer list shows the rest on request. */
const MOST_LISTED = 40;

/** @type {Record<string, string>} */
const VERBS = {
  read: "is read", write: "is written", "read-write": "is updated", call: "is called",
  address: "has its address taken", mention: "is named",
};

/** @type {Record<string, string>} */
const VERDICTS = {
  overloaded: "It means one of these; the arguments decide which.",
  ambiguous: "It is ambiguous: these have an equal claim.",
  "not-found": "It is not declared.",
  unknown: "Its meaning is unknown: it depends on broken or missing code.",
};

/** @type {Record<string, string>} */
const OUTCOMES = {
  nothing: "not here", found: "found: ", hidden: "hidden: ", later: "declared too late: ",
  unknown: "broken or missing code may declare it", several: "found several", undefined: "undefined by now: ",
  redeclared: "redeclared, which is an error: ", passed: "does not apply: ",
};

class Details {
  /** @param {Selected} selected @param {(model: Model, offset: number) => void} goTo */
  constructor(selected, goTo) {
    this.selected = selected;
    this.model = selected.model;
    this.goTo = goTo;
  }

  render() {
    const { name, symbol } = this.selected;
    return [
      make("p", "headline", ...this.#headline()),
      ...this.#errors(),
      ...(symbol === null ? [] : this.#declaration(symbol)),
      ...(name?.lookup ? this.#lookup(name.lookup) : []),
      ...(symbol === null ? [] : this.#uses(symbol)),
      ...this.#visible(),
    ];
  }

  #headline() {
    const { name, symbol, offset, scopes } = this.selected;
    const line = this.model.lineAt(offset) + 1;
    if (name) {
      const spelled = make("code", "", this.model.file.text.slice(name.start, name.end));
      return [make("b", "", spelled), ` ${name.access ? VERBS[name.access] : "is declared"} on line ${line}.`];
    }
    if (symbol !== null) return [make("b", "", make("code", "", this.model.file.symbols[symbol].name)), " is not declared in this text."];
    return [`Line ${line} is ${scopes.length ? `in the ${this.model.file.scopes[scopes[0]].title}` : "in no scope"}.`];
  }

  #errors() {
    const { model, offset } = this.selected;
    const tell = (/** @type {string} */ heading, /** @type {[number, string][]} */ errors) => errors
      .filter(([at]) => model.lineAt(model.fromBytes(at)) === model.lineAt(offset))
      .map(([, message]) => make("p", "error", `${heading}: ${message}.`));
    return [...tell("Syntax error", model.file.errors), ...tell("Error", model.file.name_errors)];
  }

  /** @param {number} symbol */
  #declaration(symbol) {
    const { type, scope, origin, hides, redeclares } = this.model.file.symbols[symbol];
    const home = scope === null ? `, from ${origin}` : `, in the ${this.model.file.scopes[scope].title}`;
    const parts = [make("p", "", "It is the ", this.#mention(symbol), `${home}.`)];
    if (type) parts.push(make("p", "", "Its type is ", make("code", "", type), "."));
    if (hides !== null) parts.push(make("p", "", "It hides the ", this.#mention(hides), "."));
    if (redeclares !== null) {
      const sequel = this.model.file.symbols[redeclares].scope === scope ? "stays in force" : "may not be declared again here";
      parts.push(make("p", "error", "The ", this.#mention(redeclares), ` came first, and ${sequel}.`));
    }
    return parts;
  }

  /** @param {Lookup} lookup */
  #lookup({ verdict, symbols, is_member, steps }) {
    const parts = [];
    if (verdict !== "found") {
      parts.push(make("p", verdict === "not-found" || verdict === "ambiguous" ? "error" : "", VERDICTS[verdict]));
      parts.push(...symbols.map((symbol) => make("p", "", this.#mention(symbol))));
    }
    if (steps.length || is_member) parts.push(make("h3", "", "Lookup, scope by scope"));
    if (is_member) parts.push(make("p", "note", "It names a member, so the scopes around it are not searched."));
    return [...parts, make("ol", "steps", ...steps.map((step) => this.#step(step)))];
  }

  /** @param {Step} step */
  #step([scope, outcome, symbol, via]) {
    const found = symbol === null ? [] : [this.#mention(symbol)];
    return this.#inScope(scope, outcome, OUTCOMES[outcome], ...found, via ? `, through ${via}` : "");
  }

  /** @param {number} symbol */
  #uses(symbol) {
    const others = this.model.usesOf(symbol).filter(({ name }) => name !== this.selected.name);
    const links = this.#list("uses", others, ({ model, name }) => {
      const place = `${model === this.model ? "line " : `${model.file.path}:`}${model.lineAt(name.start) + 1}`;
      return this.#link(() => this.goTo(model, name.start), `${place} (${name.access})`);
    });
    const title = this.selected.name?.lookup ? "Other uses" : "Uses";
    return [make("h3", "", `${title}: ${others.length || "none"}`), links];
  }

  /** In the order of a lookup: each scope around, from the inside, with what it inherits. What is imported comes last. */
  #visible() {
    const { scopes, visible } = this.selected;
    const symbols = this.model.file.symbols;
    const left = new Set(visible);
    const take = (/** @type {number[]} */ wanted) => wanted.filter((symbol) => left.delete(symbol));
    /** @type {[home: number | string, held: number[]][]} */
    const groups = [];
    for (const scope of scopes) {
      const { symbols: own, revealed, inherited } = this.model.file.scopes[scope];
      groups.push([scope, take([...own, ...revealed])], ...this.#byHome(take(inherited)));
    }
    groups.push(...this.#byHome([...left].sort((a, b) => a - b)));
    const rows = groups.map(([home, held]) => {
      const names = this.#list("", held, (symbol) => this.#toDeclaration(symbol, make("code", "", symbols[symbol].name)));
      return this.#inScope(home, "", held.length ? names : make("span", "note", "nothing"));
    });
    return [make("h3", "", `Visible here: ${visible.size || "nothing"}`), make("ul", "visible", ...rows)];
  }

  /** Groups symbols by where they are declared. @param {number[]} symbols */
  #byHome(symbols) {
    /** @type {Map<number | string, number[]>} */
    const groups = new Map();
    for (const symbol of symbols) {
      const { scope, origin } = this.model.file.symbols[symbol];
      const home = scope ?? origin ?? "";
      groups.set(home, groups.get(home) ?? []).get(home)?.push(symbol);
    }
    return groups;
  }

  /** @param {number | string} scope @param {string} classes @param {...(Node | string)} content */
  #inScope(scope, classes, ...content) {
    if (typeof scope === "string") return make("li", classes, make("b", "", scope), ...content);
    const title = make("b", "", `${this.model.file.scopes[scope].title} `, make("span", "note", this.model.linesOf(scope)));
    return make("li", `${classes} ${this.model.colourOf(scope)}`, title, ...content);
  }

  /** @template T @param {string} classes @param {T[]} items @param {(item: T) => HTMLElement} render */
  #list(classes, items, render) {
    const list = make("div", `flow ${classes}`, ...items.slice(0, MOST_LISTED).map(render));
    const more = this.#link(() => {
      items.slice(MOST_LISTED).forEach((item) => list.append(render(item)));
      /** @type {HTMLElement} */ (more.nextElementSibling).focus();
      more.remove();
    }, `and ${items.length - MOST_LISTED} more`);
    if (items.length > MOST_LISTED) list.append(more);
    return list;
  }

  /** `variable total on line 4`, as a link. @param {number} symbol */
  #mention(symbol) {
    const { kind, name, place } = this.model.file.symbols[symbol];
    const where = place ? ` on line ${place.line}${place.path ? ` of ${place.path}` : ""}` : "";
    return this.#toDeclaration(symbol, `${kind} `, make("code", "", name), where);
  }

  /** Plain text, if the declaration is in none of the page's files. @param {number} symbol @param {...(Node | string)} label */
  #toDeclaration(symbol, ...label) {
    const declared = this.model.placeOf(symbol);
    return declared ? this.#link(() => this.goTo(declared.model, declared.offset), ...label) : make("span", "", ...label);
  }

  /** @param {() => void} onclick @param {...(Node | string)} label */
  #link(onclick, ...label) {
    return Object.assign(make("button", "", ...label), { type: "button", onclick });
  }
}
