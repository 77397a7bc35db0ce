// Starts `banrye lsp`, and shows its reports beside the file. All else is the server's work.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** The errors of a failed start go to the log, where they do not bury the question that follows. */
class Client extends LanguageClient {
  /** @type {LanguageClient["error"]} */
  error(message, data, show = true) {
    super.error(message, data, this.isRunning() && show);
  }
}

/** @type {Client | undefined} */
let client;
// Two servers at once would both claim the same commands.
let restarts = Promise.resolve();

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("banrye.checkFile", () => check([])),
    vscode.commands.registerCommand("banrye.checkAs", checkAs),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("banrye") && restart()),
  );
  await restart();
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

function restart() {
  restarts = restarts.then(deactivate).then(start, start);
  return restarts;
}

async function start() {
  // Windows puts quotes around a path that is copied.
  const command = vscode.workspace.getConfiguration("banrye").get("path", "").replaceAll('"', "").trim();
  const args = vscode.env.language === "ko" ? ["lsp", "--lang", "ko"] : ["lsp"];
  client = new Client(
    "banrye",
    { command: command || "banrye", args },
    {
      documentSelector: [{ scheme: "file", pattern: "**/*.{py,java,c,cpp,cc,cxx,js,rs,kt,go,cs}" }],
      middleware: { window: { showDocument: showReport } },
      // A program that is not banrye would be started again and again.
      connectionOptions: { maxRestartCount: 0 },
      initializationFailedHandler: () => false,
    },
  );
  // A start that fails is not always rejected.
  await Promise.allSettled([client.start()]);
  if (!client.isRunning()) askForProgram();
}

// The settings page would hide a machine's setting in WSL or on another machine, where `update` finds its place.
async function askForProgram() {
  const text = vscode.l10n.t("banrye did not start. Install it, or show where it is.");
  if (!(await vscode.window.showErrorMessage(text, vscode.l10n.t("Choose the file...")))) return;
  const [program] = (await vscode.window.showOpenDialog({ title: vscode.l10n.t("The banrye program") })) ?? [];
  if (!program) return;
  await vscode.workspace.getConfiguration("banrye").update("path", program.fsPath, vscode.ConfigurationTarget.Global);
}

/** @param {string[]} problem Its name, or nothing if the file's path tells it. */
async function check(problem) {
  const uri = vscode.window.activeTextEditor?.document.uri;
  await restarts;
  if (!client?.isRunning()) await restart();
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
