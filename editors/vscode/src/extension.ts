// What VS Code calls.

import { commands, window, workspace, type ExtensionContext } from "vscode";
import { Server } from "./server";

let running: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("Scopewell", { log: true });
  const server = new Server(log);
  running = server;
  context.subscriptions.push(
    log,
    commands.registerCommand("scopewell.restart", () => server.restart()),
    commands.registerCommand("scopewell.showLog", () => {
      log.show();
    }),
    workspace.onDidOpenTextDocument((document) => server.notice([document])),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("scopewell")) await server.followSettings();
    }),
    workspace.onDidGrantWorkspaceTrust(() => server.followSettings()),
  );
  await server.notice(workspace.textDocuments);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
