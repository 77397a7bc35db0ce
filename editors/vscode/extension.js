// Starts `banrye lsp`, and shows its reports beside the file. All else is the server's work.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("banrye.checkFile", () => check([])),
    vscode.commands.registerCommand("banrye.checkAs", checkAs),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("banrye") && start()),
  );
  await start();
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

async function start() {
  await deactivate();
  // Windows puts quotes around a path that is copied.
  const command = vscode.workspace.getConfiguration("banrye").get("path", "").replaceAll('"', "").trim();
  const args = vscode.env.language === "ko" ? ["lsp", "--lang", "ko"] : ["lsp"];
  client = new LanguageClient(
    "banrye",
    { command: command || "banrye", args },
    {
      documentSelector: [{ scheme: "file", pattern: "**/*.{py,java,c,cpp,cc,cxx,js,rs,kt,go,cs}" }],
      middleware: { window: { showDocument: showReport } },
    },
  );
  await client.start().catch(offerSettings);
}

function offerSettings() {
  const text = vscode.l10n.t("banrye did not start. Install it, or give its path in the settings.");
  vscode.window.showErrorMessage(text, vscode.l10n.t("Open the settings")).then((chosen) => {
    if (chosen) vscode.commands.executeCommand("workbench.action.openSettings", "banrye.path");
  });
}

/** @param {string[]} problem Its name, or nothing if the file's path tells it. */
async function check(problem) {
  const uri = vscode.window.activeTextEditor?.document.uri;
  if (!client?.isRunning()) await start();
  if (uri && client?.isRunning()) {
    await vscode.commands.executeCommand("banrye.check", client.code2ProtocolConverter.asUri(uri), ...problem);
  }
}

async function checkAs() {
  const problem = await vscode.window.showInputBox({ prompt: vscode.l10n.t("The problem's number, URL or folder") });
  if (problem?.trim()) await check([problem.trim()]);
}

/**
 * A browser could not open the page of a server in WSL or on another machine.
 * @param {{ uri: string }} page
 */
async function showReport(page) {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.parse(page.uri));
  const options = { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true };
  const panel = vscode.window.createWebviewPanel("banrye", "banrye", vscode.ViewColumn.Beside, options);
  panel.webview.html = Buffer.from(bytes).toString();
  return { success: true };
}

module.exports = { activate, deactivate };
