// Joins the panes to the URL, the mouse and the keyboard.

class Page {
  #chooser = /** @type {HTMLSelectElement} */ (byId("files"));
  #problems = new ProblemsPane((spot) => this.jump(spot));
  #search = new SearchBox(() => this.#explorer.model, (address) => this.#jumpAndFocus(address));
  /** Browsers limit how often a URL may change, so it waits while a key repeats. */
  #isKeyHeld = false;
  #explorer;

  constructor() {
    const { address, theme } = fromFragment(location.hash);
    if (theme) document.documentElement.dataset.theme = theme;
    this.#listFiles();
    this.#explorer = this.#open(Model.at(address.path) ?? Model.of(files[0]));
    this.#show(address, true);
    this.#listenToMouse();
    this.#listenToKeys();
    addEventListener("popstate", () => {
      this.#show(fromFragment(location.hash).address, true);
      // The entry may be from before a change of the theme.
      this.#record();
    });
  }

  #listFiles() {
    // The count of a single file would only repeat the one beside it.
    const problems = Map.groupBy(files.length > 1 ? allProblems : [], (it) => it.start.path);
    const label = (/** @type {string} */ path) => [shortPath(path), tally(problems.get(path) ?? [])].filter(Boolean).join(" – ");
    fill(this.#chooser, files.map(({ paths: [path] }) => Object.assign(make("option", "", label(path)), { value: path })));
  }

  /** @param {Model} model */
  #open(model) {
    this.#chooser.value = model.path;
    this.#chooser.title = `${model.path} (${model.file.language})`;
    document.title = `${shortPath(model.path)} – Scopewell`;
    return new Explorer(model, this);
  }

  /** A file that the page lacks, as in an old bookmark, counts as the first one. @param {Address} address @param {boolean} isJump */
  #show(address, isJump) {
    const model = Model.at(address.path) ?? Model.of(files[0]);
    const hasPlace = model.path === address.path && address.line !== undefined;
    if (model !== this.#explorer.model || (!hasPlace && this.#explorer.selected)) this.#explorer = this.#open(model);
    if (hasPlace) this.#explorer.show(address, isJump);
    this.#problems.show(hasPlace ? this.#explorer.spot : undefined);
  }

  /** @param {"replaceState" | "pushState"} how */
  #record(how = "replaceState") {
    const url = new URL(toFragment(this.#explorer.address, document.documentElement.dataset.theme), location.href);
    if (url.href !== location.href && !this.#isKeyHeld) history[how](null, "", url);
  }

  /** @param {Address} address */
  move(address) {
    this.#show(address, false);
    this.#record();
  }

  /** @param {Address} address */
  jump(address) {
    if (!filesByPath.has(address.path)) return;
    this.#show(address, true);
    this.#record("pushState");
  }

  /** For when the element that had the focus goes away. @param {Address} address */
  #jumpAndFocus(address) {
    this.jump(address);
    byId("source").focus();
  }

  #listenToMouse() {
    this.#chooser.addEventListener("change", () => this.jump({ path: this.#chooser.value }));
    byId("source").addEventListener("click", (click) => {
      // The end of a drag that selects text is a click too.
      if (getSelection()?.type === "Range") return;
      this.move(this.#explorer.model.spotAt(this.#explorer.source.offsetOf(click)));
      if (click.ctrlKey || click.metaKey) this.#explorer.follow();
    });
    byId("tree").addEventListener("click", ({ target }) => this.#explorer.tree.click(/** @type {Element} */ (target)));
    byId("details").addEventListener("click", (click) => {
      const link = /** @type {Element} */ (click.target).closest("a");
      if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      this.#jumpAndFocus(fromFragment(link.hash).address);
    });
    byId("tabs").addEventListener("change", () => this.#explorer.tree.revealActive());
    byId("theme").addEventListener("click", () => {
      const { dataset } = document.documentElement;
      const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      dataset.theme = isDark ? "light" : "dark";
      this.#record();
    });
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => (this.#isKeyHeld = event.repeat), { capture: true });
    for (const end of ["keyup", "blur"]) {
      addEventListener(end, () => {
        if (!this.#isKeyHeld) return;
        this.#isKeyHeld = false;
        this.#record();
      });
    }
    onKeys(byId("source"), () => this.#explorer.actions());
    onKeys(byId("tree"), () => this.#explorer.tree.actions());
    const everywhere = {
      "/": () => this.#search.input.focus(),
      p: () => this.#problems.step(this.#explorer.spot, 1),
      P: () => this.#problems.step(this.#explorer.spot, -1),
    };
    onKeys(document.body, () => (document.activeElement?.matches("#search, #files") ? undefined : everywhere));
  }
}

new Page();
