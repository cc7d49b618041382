// The indexes over one file's data.

/**
 * A name in the text. A declaration has no lookup.
 * @typedef {{start: number, end: number, symbol?: number, access?: string, lookup?: Lookup}} Name
 * A problem in this file, and the declared symbol whose name it is about.
 * @typedef {{problem: Problem, start: number, end: number, symbol?: number}} Fault
 * @typedef {{declarations: Spot[], uses: (Spot & {access: string})[]}} Occurrences
 */

class Model {
  /** @type {Map<FileData, Model>} */
  static #known = new Map();

  /** @param {FileData} file */
  static of(file) {
    const model = Model.#known.get(file) ?? new Model(file);
    Model.#known.set(file, model);
    return model;
  }

  /** There is none if the file is not on the page. @param {string} path */
  static at(path) {
    const file = filesByPath.get(path);
    return file && Model.of(file);
  }

  /** @param {FileData} file */
  constructor(file) {
    this.file = file;
    this.path = file.paths[0];
    this.text = new SourceText(file.text);
    this.names = this.#names();
    this.faults = allProblems.filter((it) => it.start.path === this.path).map((it) => this.#fault(it));
    this.omissions = file.omissions.map(([start, end, [place, cause]]) => {
      const [first, last] = [start, end].map((it) => this.text.lineAt(this.text.fromBytes(it)));
      return { first, last, spot: spotOf(file, place), cause };
    });
  }

  /** In order, each within one line, and none overlapping. @returns {Name[]} */
  #names() {
    const names = this.file.names.map(([first, last, index, access]) => {
      const [start, end] = [this.text.fromBytes(first), this.text.fromBytes(last)];
      if (!access) return { start, end, symbol: index };
      const lookup = this.file.lookups[index];
      return { start, end, symbol: lookup.verdict === "found" ? lookup.symbols[0] : undefined, access, lookup };
    });
    let covered = 0;
    return names.filter(({ start, end }) => {
      const isFree = start >= covered && end > start && end <= this.text.lineEnd(this.text.lineAt(start));
      covered = isFree ? end : covered;
      return isFree;
    });
  }

  /** @param {Problem} problem @returns {Fault} */
  #fault(problem) {
    const [start, end] = [this.text.offsetOf(problem.start), this.text.offsetOf(problem.end)];
    const name = this.nameAt(start);
    return { problem, start, end, symbol: name?.end === end && !name.lookup ? name.symbol : undefined };
  }

  /** @param {number} offset */
  nameAt(offset) {
    const name = this.names[countWhile(this.names, ({ start }) => start <= offset) - 1];
    return name && offset < name.end ? name : undefined;
  }

  /** @param {number} offset @returns {Spot} */
  spotAt(offset) {
    return { path: this.path, line: this.text.lineAt(offset), column: this.text.columnAt(offset) };
  }

  /** Where a symbol is declared. @param {number} symbol */
  spotOf(symbol) {
    const { place } = this.file.symbols[symbol];
    return place && spotOf(this.file, place);
  }

  /** The same, if that is in one of the page's files. @param {number} symbol @returns {Address | undefined} */
  addressOf(symbol) {
    const spot = this.spotOf(symbol);
    return spot && filesByPath.has(spot.path) ? { ...spot, symbol: keyOf(this.file.symbols[symbol]) } : undefined;
  }

  /** The name at a spot, if that is in this file. @param {Spot | undefined} spot */
  nameOf(spot) {
    return spot?.path === this.path ? this.nameAt(this.text.offsetOf(spot)) : undefined;
  }

  /** @param {string} key */
  symbolWith(key) {
    const name = key.slice(0, key.indexOf("@"));
    const index = this.file.symbols.findIndex((it) => it.name === name && keyOf(it) === key);
    return index < 0 ? undefined : index;
  }

  /** The symbols that have the place of a use, as those do which a macro declares. @param {Name} name */
  declaredBy(name) {
    const { line, column } = this.spotAt(name.start);
    return this.file.symbols.flatMap(({ place }, symbol) => (place?.[0] === 0 && place[1] === line && place[2] === column ? [symbol] : []));
  }

  /** Joins what all files have of the same thing. @param {number} symbol @returns {Occurrences} */
  occurrencesOf(symbol) {
    const own = this.file.symbols[symbol];
    const idOf = (/** @type {FileData} */ file, /** @type {Place} */ place) => JSON.stringify(spotOf(file, place));
    // A header's symbol that this file does not use has no anchors here.
    const anchors = new Set((own.anchors ?? (own.place ? [own.place] : [])).map((it) => idOf(this.file, it)));
    const isSame = (/** @type {FileData} */ file, /** @type {SymbolData} */ other) => {
      if (other.name !== own.name || other.kind !== own.kind) return false;
      if (own.place) return other.anchors?.some((it) => anchors.has(idOf(file, it)));
      // What has no place is told by its package or class. Built-ins in two files' scopes are two things.
      return other === own || (typeof own.home === "string" && keyOf(other) === keyOf(own));
    };
    const same = files.flatMap((file) => file.symbols.filter((it) => isSame(file, it)).map((it) => ({ file, ...it })));
    const declared = new Map(same.flatMap(({ file, place }) => (place ? [[idOf(file, place), spotOf(file, place)]] : [])));
    if (own.place) declared.delete(idOf(this.file, own.place));
    return {
      declarations: [...declared.values()],
      uses: same.flatMap(({ file, uses = [] }) => uses.map(([place, access]) => ({ ...spotOf(file, place), access }))),
    };
  }

  /** @param {number} offset */
  #countViewsUpTo(offset) {
    return countWhile(this.file.views, ([start]) => this.text.fromBytes(start) <= offset);
  }

  /** The innermost one. @param {number} offset */
  scopeAt(offset) {
    return this.file.views[this.#countViewsUpTo(offset) - 1][1];
  }

  /** @param {number} offset */
  visibleAt(offset) {
    /** @type {Set<number>} */
    const visible = new Set();
    for (const [, , gone, come] of this.file.views.slice(0, this.#countViewsUpTo(offset))) {
      gone.forEach((symbol) => visible.delete(symbol));
      come.forEach((symbol) => visible.add(symbol));
    }
    return visible;
  }

  /** A scope and those around it. @param {number | null} scope */
  outward(scope) {
    const scopes = [];
    for (let at = scope; at !== null; at = this.file.scopes[at].parent) scopes.push(at);
    return scopes;
  }

  /** @param {number} scope @returns {Address} */
  addressOfScope(scope) {
    return { path: this.path, line: this.file.scopes[scope].lines[0], scope };
  }

  /** @param {number} scope */
  colourOf(scope) {
    return `depth-${(this.outward(scope).length - 1) % 5}`;
  }
}
