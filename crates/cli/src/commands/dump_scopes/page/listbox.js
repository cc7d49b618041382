// A list with one active option, which the arrow keys move.

/** @template T */
class Listbox {
  /** @type {T[]} */
  #items = [];
  #active = -1;

  /**
   * @param {HTMLElement} element @param {HTMLElement} holder The element that has the focus meanwhile.
   * @param {(item: T) => HTMLElement} render @param {(item: T) => void} choose
   */
  constructor(element, holder, render, choose) {
    this.element = element;
    this.holder = holder;
    this.render = render;
    this.choose = choose;
    element.addEventListener("click", ({ target }) => {
      const index = [...element.children].findIndex((option) => option.contains(/** @type {Node} */ (target)));
      if (index >= 0) choose(this.#items[index]);
    });
  }

  /** @param {T[]} items */
  show(items) {
    this.activate(-1);
    this.#items = items;
    const option = (/** @type {T} */ item, /** @type {number} */ index) =>
      Object.assign(this.render(item), { role: "option", id: `${this.element.id}-${index}` });
    fill(this.element, items.map(option));
  }

  /** @param {number} index */
  activate(index) {
    this.element.children[this.#active]?.removeAttribute("aria-selected");
    this.#active = index;
    const option = this.element.children[index];
    this.holder.setAttribute("aria-activedescendant", option?.id ?? "");
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
  }

  actions() {
    return {
      ArrowDown: () => this.activate(Math.min(this.#active + 1, this.#items.length - 1)),
      ArrowUp: () => this.activate(Math.max(this.#active - 1, 0)),
      Enter: () => this.#active in this.#items && this.choose(this.#items[this.#active]),
    };
  }
}
