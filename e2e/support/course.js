// Course pages to embed the app in.

/**
 * Lets a frame of `openCourse` do all that it would do in the next ten seconds, without waiting for them.
 * The messages to and from the course have then arrived, so a test can assert that there were none.
 */
export async function runTimers(app) {
  const exchangeMessages = () =>
    app.locator("html").evaluate(async () => {
      await new Promise((done) => window.realAnimationFrame(() => window.realAnimationFrame(done)));
      await new Promise((done) => {
        addEventListener("message", ({ data }) => data === "pong" && done());
        parent.postMessage("ping", "*");
      });
    });
  await exchangeMessages();
  await app.owner().page().clock.runFor(10_000);
  await exchangeMessages();
}

/** The course's own script: it notes each message, and may resize frames as Canvas does. */
function listen({ resizes }) {
  window.messages = [];
  addEventListener("message", ({ source, data }) => {
    if (data === "ping") return source.postMessage("pong", "*");
    const frames = [...document.querySelectorAll("iframe")];
    const from = frames.findIndex((frame) => frame.contentWindow === source);
    window.messages.push({ from, ...data });
    if (resizes && data.subject === "lti.frameResize") frames[from].style.height = `${data.height}px`;
  });
}

/** Opens a long course page on an origin of its own, and returns its frames. `body` is HTML. */
export async function openCourse(page, host, body, { resizes = false } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><title>Course</title>
    <style>body { margin: 0 0 200vh; } iframe { display: block; border: 0; }</style>
    <script>(${listen})(${JSON.stringify({ resizes })})</script>${body}`;
  await page.addInitScript("window.realAnimationFrame ??= requestAnimationFrame.bind(window)");
  await page.clock.install();
  await page.goto((await host({ folder: null, pages: { "/index.html": html } })).url);
  return framesOf(page);
}

export const framesOf = async (page) => (await page.locator("iframe").all()).map((frame) => frame.contentFrame());

export const iframe = (address, attributes = "") =>
  `<iframe title="Dungeon" width="700" height="420" ${attributes} src="${address}"></iframe>`;

/** The messages with this subject that the course has received. */
export const messages = (page, subject) =>
  page.evaluate((subject) => window.messages.filter((message) => message.subject === subject), subject);

/** Runs in a course page, and makes it a SPLICE host that sizes frames as the protocol's sample does. */
function spliceHost() {
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
    // Runestone files a score under the activity's id or else the address, and keeps the state as JSON text.
    const key = `splice ${data.activity_id ?? frame.src}`;
    if (data.subject === "lti.frameResize" && frame.scrollHeight < data.height + 32) {
      frame.style.height = `${data.height + 32}px`;
    } else if (data.subject === "SPLICE.reportScoreAndState") {
      localStorage.setItem(key, JSON.stringify(data.state));
    } else if (data.subject === "SPLICE.getState") {
      const { message_id } = data;
      source.postMessage({ subject: "SPLICE.getState.response", message_id, state: localStorage.getItem(key) }, "*");
    }
  });
}

export const splice = `<script>(${spliceHost})()</script>`;
