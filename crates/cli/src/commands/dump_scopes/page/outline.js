// The rows of the tree, as data: the file's own scopes first, and then what comes from elsewhere.

/**
 * A row stands for a scope, a symbol or a fault, or is a folder with a label. Its problems include those of
 * the rows inside it.
 * @typedef {{scope?: number, symbol?: number, fault?: Fault, label?: string, line: number, parent?: Row,
 *   children: Row[], problems: Problem[]}} Row
 */

class Outline {
  /** @type {Row[]} */
  roots = [];
  /** @type {Map<number, Row>} */
  symbols = new Map();

  /** @param {Model} model */
  constructor(model) {
    const { scopes, symbols } = model.file;
    this.scopes = scopes.map(({ lines }, scope) => newRow({ scope, line: lines[0] }));
    /** @type {number[]} */
    const foreign = [];
    scopes.forEach(({ parent, symbols: declared }, scope) => {
      for (const symbol of declared) {
        const { place } = symbols[symbol];
        const row = newRow({ symbol, line: place?.[0] === 0 ? place[1] : 0 });
        this.symbols.set(symbol, row);
        if (parent === null && place?.[0] !== 0) foreign.push(symbol);
        else this.#add(row, this.scopes[scope]);
      }
    });
    scopes.forEach(({ parent }, scope) => this.#add(this.scopes[scope], parent === null ? undefined : this.scopes[parent]));
    model.faults.forEach((fault) => this.#addFault(fault, model.scopeAt(fault.start)));
    this.scopes.forEach((row) => row.children.sort((a, b) => a.line - b.line));
    this.#addForeign(Map.groupBy(foreign, (symbol) => model.spotOf(symbol)?.path));
  }

  /** @param {Row} row @param {Row} [parent] */
  #add(row, parent) {
    row.parent = parent;
    (parent?.children ?? this.roots).push(row);
    return row;
  }

  /** One that is about a declaration marks that one's row. @param {Fault} fault @param {number | null} scope */
  #addFault(fault, scope) {
    const declared = fault.symbol === undefined ? undefined : this.symbols.get(fault.symbol);
    const around = scope === null ? undefined : this.scopes[scope];
    const row = declared ?? this.#add(newRow({ fault, line: fault.problem.start.line }), around);
    rowsOutward(row).forEach((it) => it.problems.push(fault.problem));
  }

  /** The headers that are on the page come before those of libraries. @param {Map<string | undefined, number[]>} byPath */
  #addForeign(byPath) {
    const paths = [...byPath.keys()].filter((it) => it !== undefined);
    const addFolder = (/** @type {string} */ label, /** @type {string | undefined} */ path, /** @type {Row | undefined} */ parent) => {
      const folder = this.#add(newRow({ label, line: 0 }), parent);
      byPath.get(path)?.forEach((symbol) => this.#add(/** @type {Row} */ (this.symbols.get(symbol)), folder));
    };
    const groups = Map.groupBy(paths, (path) => filesByPath.has(path));
    for (const [isOnPage, label] of /** @type {const} */ ([[true, "From the page's other files"], [false, "From libraries"]])) {
      const group = groups.get(isOnPage);
      const parent = group && this.#add(newRow({ label, line: 0 }));
      group?.sort((a, b) => shortPath(a).localeCompare(shortPath(b))).forEach((path) => addFolder(shortPath(path), path, parent));
    }
    if (byPath.has(undefined)) addFolder("Built in", undefined, undefined);
  }
}

/** @param {Omit<Row, "children" | "problems">} fields @returns {Row} */
function newRow(fields) {
  return { ...fields, children: [], problems: [] };
}

/** A row and those around it. @param {Row | undefined} row */
function rowsOutward(row) {
  const rows = [];
  for (let at = row; at; at = at.parent) rows.push(at);
  return rows;
}
