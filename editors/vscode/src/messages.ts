// The notifications that the user sees.

import { commands, window } from "vscode";
import { MessageType, type ShowMessageParams } from "vscode-languageclient/node";
import type { SettingError } from "./launch";

export async function offerRemedies({ message, setting }: SettingError): Promise<void> {
  const text = withoutLinks(`Scopewell cannot start. ${message}`);
  const choice = await window.showErrorMessage(text, "Open Setting", "Try Again");
  if (choice === "Open Setting") {
    await commands.executeCommand("workbench.action.openSettings", `scopewell.server.${setting}`);
  } else if (choice === "Try Again") {
    await commands.executeCommand("scopewell.restart");
  }
}

export function showServerMessage({ type, message }: ShowMessageParams): void {
  const text = withoutLinks(message);
  if (type === MessageType.Error) void window.showErrorMessage(text);
  else if (type === MessageType.Warning) void window.showWarningMessage(text);
  else void window.showInformationMessage(text);
}

/**
 * A message may quote a project's files, and a notification makes a link of `[text](command:name)`.
 * VS Code has no escape for that, so a space of no width parts the brackets.
 */
function withoutLinks(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}
