// Starts and stops the language server.

import { homedir } from "node:os";
import { languages, workspace, type LogOutputChannel, type TextDocument } from "vscode";
import { LanguageClient, ShowMessageNotification } from "vscode-languageclient/node";
import { isListOfStrings, prepareLaunch, SettingError, type Launch } from "./launch";
import { offerRemedies, showServerMessage } from "./messages";

export class Server {
  #client: LanguageClient | undefined;
  /** Whether a start has been tried. After a failure, opening another file does not repeat the message. */
  #isWanted = false;
  /** Each start and stop waits for the one before it, so there is never more than one server. */
  #lastChange = Promise.resolve();

  constructor(private readonly log: LogOutputChannel) {}

  /** The first document that the server could serve starts it. */
  async notice(documents: readonly TextDocument[]): Promise<void> {
    if (this.#isWanted) return;
    if (await needServer(documents)) await this.#startOnce();
  }

  async followSettings(): Promise<void> {
    await (this.#isWanted ? this.restart() : this.notice(workspace.textDocuments));
  }

  restart(): Promise<void> {
    this.#isWanted = true;
    return this.#inTurn(async () => {
      await this.#stopClient();
      await this.#startClient();
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#stopClient());
  }

  async #startOnce(): Promise<void> {
    if (!this.#isWanted) await this.restart();
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    this.#lastChange = this.#lastChange.then(change).catch((error: unknown) => {
      // The client shows its own failures.
      if (error instanceof SettingError) void offerRemedies(error);
      this.log.error(String(error));
    });
    return this.#lastChange;
  }

  async #startClient(): Promise<void> {
    const { command, args, cwd } = await configuredLaunch();
    this.log.info(`Starting ${[command, ...args].join(" ")} in ${cwd}`);
    const options = { documentSelector: servedDocuments(), outputChannel: this.log };
    this.#client = new LanguageClient("scopewell", "Scopewell", { command, args, options: { cwd } }, options);
    this.#client.onNotification(ShowMessageNotification.type, showServerMessage);
    await this.#client.start();
  }

  async #stopClient(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    // The client kills a server that is too busy to stop, and the next one may start all the same.
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(String(error));
    });
  }
}

/** Files count wherever they lie, since the sources of libraries are in the user's cache. */
function servedDocuments() {
  const settings = workspace.getConfiguration("scopewell");
  const chosen = settings.get("languages");
  // The settings editor marks a value of the wrong type.
  const served = isListOfStrings(chosen) ? chosen : (settings.inspect<string[]>("languages")?.defaultValue ?? []);
  // Other schemes, such as git's, hold old versions, which are no part of the project.
  const filters = served.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
  // VS Code takes every header for C++.
  const headers = { language: "cpp", scheme: "file", pattern: "**/*.h" };
  return served.includes("c") ? [...filters, headers] : filters;
}

async function needServer(documents: readonly TextDocument[]): Promise<boolean> {
  const selector = servedDocuments();
  const served = documents.filter((it) => languages.match(selector, it));
  if (served.some((it) => it.languageId !== "cpp")) return true;
  // Headers alone may well be those of a C++ project.
  return served.length > 0 && (await workspace.findFiles("**/*.c", undefined, 1)).length > 0;
}

function configuredLaunch(): Promise<Launch> {
  const settings = workspace.getConfiguration("scopewell.server");
  return prepareLaunch(
    { path: settings.get("path") ?? "", arguments: settings.get("arguments") ?? [] },
    {
      folder: workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file")?.uri.fsPath,
      isTrusted: workspace.isTrusted,
      home: homedir(),
      environment: process.env,
    },
  );
}
