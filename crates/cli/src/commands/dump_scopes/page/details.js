// What the selected name means and why, and what is visible at the selection.

/** A longer list shows the rest on request. */
const MOST_LISTED = 30;
const LONGEST_EXCERPT = 120;

/** @type {Record<string, string | undefined>} */
const VERBS = {
  read: "is read", write: "is written", "read-write": "is updated", call: "is called", mention: "is named",
  address: "has its address taken", decay: "is used as a pointer", unevaluated: "is named but not evaluated",
  cited: "is named outside the analysed code",
};

/** @type {Record<string, string>} */
const VERDICTS = {
  overloaded: "It means one of these; the arguments decide which.",
  ambiguous: "It is ambiguous: these have an equal claim.",
  "not-found": "It is not declared.",
  unknown: "Its meaning is unknown: it depends on broken or missing code, or on a type that is not known.",
};

/** @type {Record<string, string>} */
const OUTCOMES = {
  nothing: "not here", found: "found: ", hidden: "hidden: ", later: "declared too late: ",
  unknown: "broken or missing code may declare it", several: "found several", undefined: "undefined by now: ",
  redeclared: "redeclared, which is an error: ", passed: "does not apply: ", skipped: "skipped: ", sent: "",
};

class Details {
  /** @param {Model} model @param {Selected} selected */
  constructor(model, selected) {
    this.model = model;
    this.selected = selected;
    this.line = model.text.lineAt(selected.offset);
  }

  render() {
    const { name, symbol, scope, occurrences } = this.selected;
    if (scope !== undefined) return this.#scope(scope);
    return [
      make("p", "headline", ...this.#headline()),
      ...this.model.faults.filter((it) => it.problem.start.line === this.line).map((it) => this.#problem(it.problem)),
      ...this.#omission(),
      ...(symbol === undefined ? [] : this.#declaration(symbol)),
      ...(name?.lookup ? [...this.#products(name), ...this.#lookup(name.lookup)] : []),
      ...(occurrences ? this.#occurrences(occurrences) : []),
      ...this.#visible(),
    ];
  }

  #headline() {
    const { name, maker, symbol, scopes } = this.selected;
    const bold = (/** @type {string} */ text) => make("b", "", make("code", "", text));
    const spelled = (/** @type {Name} */ it) => this.model.text.whole.slice(it.start, it.end);
    if (name) return [bold(spelled(name)), ` ${name.access ? VERBS[name.access] ?? "is used" : "is declared"} on line ${this.line}.`];
    if (symbol === undefined) return [`Line ${this.line} is ${scopes.length ? `in the ${this.model.file.scopes[scopes[0]].title}` : "in no scope"}.`];
    const subject = bold(this.model.file.symbols[symbol].name);
    return maker ? [subject, " is declared by ", make("code", "", spelled(maker)), ` on line ${this.line}.`] : [subject, " is not declared in this text."];
  }

  /** @param {number} scope */
  #scope(scope) {
    const data = this.model.file.scopes[scope];
    const own = data.symbols.filter((it) => data.parent !== null || this.model.file.symbols[it].place?.[0] === 0);
    const around = this.selected.scopes.slice(1).map((it) => this.#inScope(it, ""));
    return [
      make("p", "headline", "The ", make("b", "", data.title), ` covers ${linesOf(data)}.`),
      make("h3", "", `Declared in it: ${own.length || "nothing"}`),
      this.#names(own),
      ...(around.length ? [make("h3", "", "Around it"), make("ul", "boxes", ...around)] : []),
    ];
  }

  /** @param {Problem} problem */
  #problem({ severity, code, message, start, labels, help }) {
    const title = make("p", severity, make("b", "", `${signOf(severity)} ${severity}[${code}]: `), message, " ", make("small", "", `column ${start.column}`));
    const notes = labels.map(([spot, label]) => make("p", "", this.#linkToSpot(spot), `: ${label}`));
    return make("div", `problem in-${severity}`, title, ...notes, ...(help ? [make("p", "", `help: ${help}`)] : []));
  }

  #omission() {
    const around = this.model.omissions.filter(({ first, last }) => first <= this.line && this.line <= last);
    return around.map(({ spot, cause }) => make("p", "", `This is not analysed: ${cause} (`, this.#linkToSpot(spot), ")."));
  }

  /** @param {number} symbol */
  #declaration(symbol) {
    const { type, home, place, hides, overrides, redeclares, definition } = this.model.file.symbols[symbol];
    const isFile = place !== undefined && home === this.model.file.paths[place[0]];
    const where = typeof home === "number" ? `, in the ${this.model.file.scopes[home].title}` : `, from ${home}`;
    const parts = [make("p", "", "It is the ", this.#mention(symbol), isFile ? "." : `${where}.`)];
    if (type) parts.push(make("p", "", "Its type is ", make("code", "", type), "."));
    if (definition) parts.push(make("p", "", "It is defined at ", this.#linkToSpot(spotOf(this.model.file, definition)), "."));
    if (hides !== undefined) parts.push(make("p", "", `It ${overrides ? "overrides" : "hides"} the `, this.#mention(hides), "."));
    if (redeclares !== undefined) {
      const sequel = this.model.file.symbols[redeclares].home === home ? "stays in force" : "may not be declared again here";
      parts.push(make("p", "error", "The ", this.#mention(redeclares), ` came first, and ${sequel}.`));
    }
    return parts;
  }

  /** What the use of a macro declares. @param {Name} name */
  #products(name) {
    const products = this.model.declaredBy(name);
    return products.length ? [make("h3", "", `Declared by this use: ${products.length}`), this.#names(products)] : [];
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
    // A name that may be of several kinds searches the same scopes once for each.
    const rows = steps.flatMap((step, index) => {
      const isAgain = index > 0 && step[0] === steps[0][0] && typeof step[0] === "number";
      return [...(isAgain ? [make("li", "note", "Then, as the next kind of name that it could be:")] : []), this.#step(step)];
    });
    return [...parts, make("ol", "boxes", ...rows)];
  }

  /** @param {Step} step */
  #step([scope, outcome, symbol, sequel]) {
    const found = symbol === null ? [] : [this.#mention(symbol)];
    return this.#inScope(scope, outcome, OUTCOMES[outcome], ...found, sequel);
  }

  /** @param {Occurrences} occurrences */
  #occurrences({ declarations, uses }) {
    const isHere = (/** @type {Spot} */ it) => it.path === this.model.path;
    const inOrder = uses.toSorted((a, b) => Number(isHere(b)) - Number(isHere(a)) || a.path.localeCompare(b.path) || a.line - b.line);
    const others = [make("h3", "", `Other declarations: ${declarations.length}`), this.#list("spots declarations", declarations, (it) => this.#excerpt(it, ""))];
    return [
      ...(declarations.length ? others : []),
      make("h3", "", `Uses: ${uses.length || "none"}`),
      this.#list("spots uses", inOrder, (it) => this.#excerpt(it, it.access)),
    ];
  }

  /** @param {Spot} spot @param {string} remark */
  #excerpt(spot, remark) {
    const text = Model.at(spot.path)?.text.line(spot.line).trim() ?? "";
    const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
    return make("div", "", this.#linkToSpot(spot), " ", make("small", "", remark), " ", make("code", "", excerpt));
  }

  /** In the order of a lookup: each scope around, from the inside, with what it inherits. What is imported comes last. */
  #visible() {
    const { scopes, visible } = this.selected;
    const left = new Set(visible);
    const take = (/** @type {number[]} */ wanted) => wanted.filter((symbol) => left.delete(symbol));
    const byHome = (/** @type {number[]} */ symbols) => Map.groupBy(symbols, (it) => this.model.file.symbols[it].home);
    /** @type {[home: number | string, held: number[]][]} */
    const groups = [];
    for (const scope of scopes) {
      const { symbols: own, revealed, inherited } = this.model.file.scopes[scope];
      groups.push([scope, take([...own, ...revealed])], ...byHome(take(inherited)));
    }
    groups.push(...byHome([...left].sort((a, b) => a - b)));
    const rows = groups.map(([home, held]) => this.#inScope(home, "", held.length ? this.#names(held) : make("span", "note", "nothing")));
    return [make("h3", "", `Visible here: ${visible.size || "nothing"}`), make("ul", "boxes", ...rows)];
  }

  /** This file's come first, and a library's last. @param {number[]} symbols */
  #names(symbols) {
    const distance = (/** @type {number} */ symbol) => {
      const path = this.model.spotOf(symbol)?.path ?? "";
      return Number(path !== this.model.path) + Number(!filesByPath.has(path));
    };
    const link = (/** @type {number} */ symbol) => this.#toDeclaration(symbol, make("code", "", this.model.file.symbols[symbol].name));
    return this.#list("flow", symbols.toSorted((a, b) => distance(a) - distance(b)), link);
  }

  /** @param {number | string} scope @param {string} classes @param {...(Node | string)} content */
  #inScope(scope, classes, ...content) {
    if (typeof scope === "string") return make("li", classes, make("b", "", shortPath(scope)), ...content);
    const data = this.model.file.scopes[scope];
    const title = make("b", "", `${data.title} `, make("small", "", linesOf(data)));
    return make("li", `${classes} ${this.model.colourOf(scope)}`, title, ...content);
  }

  /** @template T @param {string} classes @param {T[]} items @param {(item: T) => HTMLElement} render */
  #list(classes, items, render) {
    const list = make("div", classes, ...items.slice(0, MOST_LISTED).map(render));
    const more = make("button", "", `and ${items.length - MOST_LISTED} more`);
    more.addEventListener("click", () => {
      items.slice(MOST_LISTED).forEach((item) => list.append(render(item)));
      // The keyboard goes on from where the button was.
      Object.assign(/** @type {HTMLElement} */ (more.nextElementSibling), { tabIndex: 0 }).focus();
      more.remove();
    });
    if (items.length > MOST_LISTED) list.append(more);
    return list;
  }

  /** `variable total on line 4`, as a link. @param {number} symbol */
  #mention(symbol) {
    const [{ kind, name }, spot] = [this.model.file.symbols[symbol], this.model.spotOf(symbol)];
    const where = spot ? ` ${spot.path === this.model.path ? "on" : "at"} ${whereIs(spot, this.model.path)}` : "";
    return this.#toDeclaration(symbol, `${kind} `, make("code", "", name), where);
  }

  /** @param {number} symbol @param {...(Node | string)} label */
  #toDeclaration(symbol, ...label) {
    const address = this.model.addressOf(symbol) ?? this.model.spotOf(symbol);
    return address ? linkTo(address, ...label) : make("span", "", ...label);
  }

  /** @param {Spot} spot */
  #linkToSpot(spot) {
    return linkTo(spot, whereIs(spot, this.model.path));
  }
}
