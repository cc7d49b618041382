// The left pane: the text, with a bracket beside it for each scope around the selection.

const LINES_PER_CHUNK = 100;
const MOST_BRACKETS = 6;

class SourcePane {
  element = byId("source");
  #marks = new Marks();
  #overlay = make("div", "");
  /** @type {HTMLElement[]} */
  #lines = [];
  /** @type {Map<Name, HTMLElement>} */
  #spans = new Map();
  /** @type {WeakMap<Node, number>} Where each line, name and piece of text starts. */
  #starts = new WeakMap();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    const chunks = [];
    // The browser lays out only the chunks in view, which keeps a long file quick.
    for (let first = 0; first < model.lineStarts.length; first += LINES_PER_CHUNK) {
      const lines = model.lineStarts.slice(first, first + LINES_PER_CHUNK).map((_, index) => this.#line(first + index));
      chunks.push(make("div", first ? "chunk sleeping" : "chunk", ...lines));
      chunks[chunks.length - 1].style.height = `calc(${lines.length} * var(--line))`;
    }
    [...model.file.errors, ...model.file.name_errors].forEach(([offset]) => this.#lines[model.lineAt(model.fromBytes(offset))].classList.add("faulty"));
    this.element.style.setProperty("--digits", String(String(model.lineStarts.length).length));
    this.element.replaceChildren(...chunks, this.#overlay);
    this.element.scrollTo(0, 0);
  }

  /** @param {number} number */
  #line(number) {
    const { names, lineStarts } = this.model;
    const [line, end] = [make("div", "line"), this.model.lineEnd(number)];
    let done = lineStarts[number];
    for (let index = countWhile(names, ({ start }) => start < done); names[index]?.start < end; index++) {
      const name = names[index];
      const span = make("span", `name ${name.lookup?.verdict ?? "declares"}`, this.#text(name.start, name.end));
      this.#spans.set(name, span);
      this.#starts.set(span, name.start);
      line.append(this.#text(done, name.start), span);
      done = name.end;
    }
    line.append(this.#text(done, end));
    line.dataset.number = String(number + 1);
    this.#starts.set(line, lineStarts[number]);
    this.#lines.push(line);
    return line;
  }

  /** @param {number} start @param {number} end */
  #text(start, end) {
    const text = new Text(harmless(this.model.file.text.slice(start, end)));
    this.#starts.set(text, start);
    return text;
  }

  /** The offset that was clicked, and whether a name was. @param {MouseEvent} click */
  placeOf({ target, clientX, clientY }) {
    const element = /** @type {HTMLElement} */ (target);
    const own = this.#starts.get(element) ?? this.model.file.text.length;
    if (element.classList.contains("name")) return { offset: own, isName: true };
    const caret = document.caretPositionFromPoint?.(clientX, clientY);
    const start = caret?.offsetNode instanceof Text ? this.#starts.get(caret.offsetNode) : undefined;
    return { offset: start === undefined ? own : start + (caret?.offset ?? 0), isName: false };
  }

  /** @param {Selected} selected */
  show({ offset, name, symbol, hidden, scopes }) {
    const model = this.model;
    const mark = (/** @type {Name | undefined} */ it, /** @type {string} */ how) => this.#marks.add(it && this.#spans.get(it), how);
    this.#marks.clear();
    model.names.forEach((it) => symbol !== null && it.lookup && it.symbol === symbol && mark(it, "same"));
    hidden.forEach((it) => mark(model.declarationOf(it), "hidden"));
    mark(model.declarationOf(symbol), "meant");
    mark(name, "selected");
    this.#overlay.replaceChildren(...scopes.slice(0, MOST_BRACKETS).reverse().map((scope, level) => this.#bracket(scope, level)));
    const line = this.#lines[model.lineAt(offset)];
    line.parentElement?.classList.remove("sleeping");
    const focus = (name && this.#spans.get(name)) ?? this.#overlay.appendChild(this.#caret(line, offset));
    focus.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} scope @param {number} level */
  #bracket(scope, level) {
    const [first, last] = this.model.file.scopes[scope].lines;
    const bracket = make("div", `bracket ${this.model.colourOf(scope)}`);
    bracket.style.top = `calc(${first - 1} * var(--line) + 3px)`;
    bracket.style.height = `calc(${last - first + 1} * var(--line) - 6px)`;
    bracket.style.left = `calc(var(--digits) * 1ch + ${0.9 + level * 0.35}rem)`;
    return bracket;
  }

  /** @param {HTMLElement} line @param {number} offset */
  #caret(line, offset) {
    const startOf = (/** @type {Node} */ node) => this.#starts.get(node) ?? 0;
    const piece = [...line.childNodes].findLast((it) => startOf(it) <= offset && it.textContent);
    const text = piece?.firstChild ?? piece;
    const [caret, range] = [make("div", "caret"), new Range()];
    caret.style.top = `calc(${this.model.lineAt(offset)} * var(--line))`;
    caret.style.left = "calc(var(--digits) * 1ch + 3.2rem)";
    if (text instanceof Text) {
      range.setStart(text, Math.min(offset - startOf(text), text.length));
      caret.style.left = `${range.getBoundingClientRect().left - line.getBoundingClientRect().left}px`;
    }
    return caret;
  }
}
