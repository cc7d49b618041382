// The data that model.rs writes, and the indexes over it.

/**
 * @typedef {{path?: string, line: number, start: number, end: number}} Place
 * @typedef {{title: string, lines: [number, number], parent: number | null, symbols: number[],
 *   revealed: number[], inherited: number[]}} ScopeData
 * @typedef {{name: string, kind: string, type: string | null, scope: number | null, origin: string | null,
 *   place: Place | null, hides: number | null, redeclares: number | null, error: number | null}} SymbolData
 * @typedef {[scope: number | string, outcome: string, symbol: number | null, via: string | null]} Step
 * @typedef {{verdict: string, symbols: number[], is_member: boolean, steps: Step[]}} Lookup
 * @typedef {{path: string, language: string, text: string, scopes: ScopeData[], symbols: SymbolData[],
 *   lookups: Lookup[], uses: [start: number, end: number, access: string, lookup: number][],
 *   views: [start: number, scope: number | null, gone: number[], come: number[]][],
 *   errors: [offset: number, message: string][], name_errors: [offset: number, message: string][]}} FileData
 *
 * A name in the text. Its offsets count UTF-16 units, as a string's do. A declaration has no lookup.
 * @typedef {{start: number, end: number, symbol: number | null, access?: string, lookup?: Lookup}} Name
 */

/** @type {FileData[]} */
const files = JSON.parse(byId("data").textContent ?? "[]");

/** One file, indexed. */
class Model {
  /** @type {Map<FileData, Model>} */
  static #known = new Map();

  /** @param {FileData} file */
  static of(file) {
    const model = Model.#known.get(file) ?? new Model(file);
    Model.#known.set(file, model);
    return model;
  }

  /** @param {FileData} file */
  constructor(file) {
    this.file = file;
    this.fromBytes = byteOffsets(file.text);
    this.lineStarts = [0, ...Array.from(file.text.matchAll(/\n/g), (end) => end.index + 1)];
    this.names = this.#names();
    /** @type {number[][]} */
    this.children = file.scopes.map(() => []);
    file.scopes.forEach(({ parent }, scope) => parent !== null && this.children[parent].push(scope));
  }

  /** In order, and none overlapping. Where one place both declares and uses, it declares. */
  #names() {
    const { symbols, uses, lookups } = this.file;
    /** @type {Name[]} */
    const names = symbols.flatMap(({ place }, symbol) =>
      place && !place.path ? [{ start: this.fromBytes(place.start), end: this.fromBytes(place.end), symbol }] : []);
    for (const [start, end, access, index] of uses) {
      const lookup = lookups[index];
      const symbol = lookup.verdict === "found" ? lookup.symbols[0] : null;
      names.push({ start: this.fromBytes(start), end: this.fromBytes(end), symbol, access, lookup });
    }
    let covered = 0;
    return names.sort((a, b) => a.start - b.start).filter(({ start, end }) => {
      const isFree = start >= covered && end > start && end <= this.lineEnd(this.lineAt(start));
      covered = isFree ? end : covered;
      return isFree;
    });
  }

  /** Lines count from 0 here. @param {number} offset */
  lineAt(offset) {
    return countWhile(this.lineStarts, (start) => start <= offset) - 1;
  }

  /** @param {number} line */
  lineEnd(line) {
    const next = this.lineStarts[line + 1];
    return next === undefined ? this.file.text.length : next - (this.file.text[next - 2] === "\r" ? 2 : 1);
  }

  /** @param {number} offset */
  nameAt(offset) {
    const name = this.names[countWhile(this.names, ({ start }) => start <= offset) - 1];
    return name && offset < name.end ? name : undefined;
  }

  /** @param {number | null} symbol */
  declarationOf(symbol) {
    const place = symbol === null ? null : this.file.symbols[symbol].place;
    return place && !place.path ? this.nameAt(this.fromBytes(place.start)) : undefined;
  }

  /** Where a symbol is declared, if that is in one of the page's files. @param {number} symbol */
  placeOf(symbol) {
    const place = this.file.symbols[symbol].place;
    const file = place?.path ? files.find(({ path }) => path === place.path) : this.file;
    return place && file && { model: Model.of(file), offset: Model.of(file).fromBytes(place.start) };
  }

  /** The scopes around an offset, innermost first, and the symbols visible there. @param {number} offset */
  viewAt(offset) {
    /** @type {Set<number>} */
    const visible = new Set();
    let innermost = null;
    for (const [start, scope, gone, come] of this.file.views) {
      if (this.fromBytes(start) > offset) break;
      gone.forEach((symbol) => visible.delete(symbol));
      come.forEach((symbol) => visible.add(symbol));
      innermost = scope;
    }
    return { scopes: this.outward(innermost), visible };
  }

  /** @param {number | null} scope */
  outward(scope) {
    const scopes = [];
    for (let at = scope; at !== null; at = this.file.scopes[at].parent) scopes.push(at);
    return scopes;
  }

  /** @param {number} scope */
  colourOf(scope) {
    return `depth-${(this.outward(scope).length - 1) % 5}`;
  }

  /** @param {number} scope */
  linesOf(scope) {
    const [first, last] = this.file.scopes[scope].lines;
    return first === last ? `line ${first}` : `lines ${first}–${last}`;
  }

  /** The uses of a symbol in all the page's files. @param {number} symbol */
  usesOf(symbol) {
    const wanted = identity(this.file, this.file.symbols[symbol]);
    return files.flatMap((file) => {
      const own = file === this.file ? symbol : file.symbols.findIndex((it) => it.name === this.file.symbols[symbol].name && identity(file, it) === wanted);
      const model = own < 0 ? null : Model.of(file);
      return model?.names.filter((name) => name.lookup && name.symbol === own).map((name) => ({ model, name })) ?? [];
    });
  }
}

/** What is equal for one symbol in different files' lists. @param {FileData} file @param {SymbolData} symbol */
function identity(file, { place, kind, origin, type }) {
  return place ? `${place.path ?? file.path}:${place.start}:${kind}` : `${origin ?? file.path}:${kind}:${type}`;
}

/** @param {string} text @returns {(bytes: number) => number} */
function byteOffsets(text) {
  // After each character outside ASCII: its end in bytes, and by how much bytes outnumber units there.
  const marks = [{ end: 0, excess: 0 }];
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/gu)) {
    const excess = marks[marks.length - 1].excess + (character < "\u0800" ? 1 : 2);
    marks.push({ end: index + character.length + excess, excess });
  }
  return (bytes) => bytes - marks[countWhile(marks, ({ end }) => end <= bytes) - 1].excess;
}

/** @template T @param {T[]} sorted @param {(item: T) => boolean} holds */
function countWhile(sorted, holds) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = holds(sorted[middle]) ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The one way that anything gets into the page, so that a user's text is never read as markup.
 * @param {string} tag @param {string} classes @param {...(Node | string)} content
 */
function make(tag, classes, ...content) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...content.map((part) => (typeof part === "string" ? harmless(part) : part)));
  return element;
}

/** Of the same length, without what would break a line or reorder it. @param {string} text */
function harmless(text) {
  return text.replace(/[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
}

/** Remembers which elements were given a class, so that taking it off needs no search. */
class Marks {
  /** @type {[Element, string][]} */
  #given = [];

  /** @param {Element | undefined} element @param {string} mark */
  add(element, mark) {
    if (!element) return;
    element.classList.add(mark);
    this.#given.push([element, mark]);
  }

  clear() {
    this.#given.splice(0).forEach(([element, mark]) => element.classList.remove(mark));
  }
}

/**
 * What is selected, and all that follows from it.
 * @typedef {{model: Model, offset: number, name: Name | undefined, symbol: number | null,
 *   hidden: number[], scopes: number[], visible: Set<number>}} Selected
 */
