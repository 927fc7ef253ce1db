// Starts Debian's Firefox and WebKit, which Playwright cannot drive. Both take the commands of the WebDriver standard:
// WebKit over HTTP, and Firefox over its Marionette socket.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";

/** The name of each command in Marionette, and its method and path in WebDriver. */
const paths = {
  Navigate: "POST url",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  SetWindowRect: "POST window/rect",
  TakeScreenshot: "GET screenshot",
};

/** Runs a program with its files in `home`, and returns a function that ends it and all that it started. */
function launch(home, program, ...args) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, env: { ...process.env, HOME: home } });
  const exited = once(child, "exit");
  return () => process.kill(-child.pid) && exited;
}

/** Tries something until a program that is starting lets it succeed. */
async function whenStarted(attempt) {
  let result;
  await expect(async () => {
    result = await attempt();
  }).toPass({ timeout: 120_000 });
  return result;
}

export async function firefox(home, onEnd) {
  await writeFile(`${home}/user.js`, 'user_pref("marionette.port", 0);');
  onEnd(launch(home, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home));
  const socket = await whenStarted(async () =>
    connect(Number(await readFile(`${home}/MarionetteActivePort`, "utf8")), "127.0.0.1"),
  );
  const chunks = socket[Symbol.asyncIterator]();

  // A message is its length in bytes, a colon and JSON. Only one is on its way at a time.
  async function receive() {
    for (let bytes = Buffer.alloc(0); ; ) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const json = bytes.subarray(bytes.indexOf(":") + 1);
      if (json.length === Number.parseInt(bytes.subarray(0, 12), 10)) return JSON.parse(json);
    }
  }
  async function send(command, parameters = {}) {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send("NewSession");
  return send;
}

export async function webkit(home, onEnd) {
  const reserved = createServer().listen(0, "127.0.0.1");
  await once(reserved, "listening");
  const { port } = reserved.address();
  await once(reserved.close(), "close");
  onEnd(launch(home, "xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`));

  async function request(method, path, parameters) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await whenStarted(() => request("GET", "status"));
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, parameters) => {
    const [method, path] = paths[command].split(" ");
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}
