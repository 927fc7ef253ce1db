// Each view is finished rightly and wrongly, by keyboard alone.
import {
  answer,
  button,
  click,
  expectRooms,
  note,
  open,
  press,
  ready,
  room,
  rooms,
  score,
  scrubber,
  tabTo,
} from "./support/app.js";
import { classic } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

async function use(page, name) {
  await tabTo(page, button(page, name));
  await press(page, "Enter");
}

async function write(page, label, text) {
  await tabTo(page, page.getByRole("textbox", { name: label }));
  await press(page, "Control+a");
  await page.keyboard.type(text);
}

test("Why backward shows the fault, breaks a lucky method and fixes the start", async ({ page }) => {
  await open(page, "view=why");
  await expectRooms(page, "0,-1,2,-1;0,0,0,-2");
  await expect(page.locator(".versus")).toHaveText(/It says3≠True answer2/);
  await use(page, "Show the fault");
  await expect(note(page)).toContainText("(1, 2)");

  await tabTo(page, page.getByRole("slider", { name: "Starting health" }));
  await press(page, "ArrowRight");
  await expect(room(page, 1, 3)).not.toHaveClass(/dim/);
  await press(page, "ArrowLeft");
  await expect(room(page, 0, 2)).toHaveClass(/dim/);

  await use(page, "Use my dungeon");
  await expect(page.getByText("It happens to be right")).toBeVisible();
  await use(page, "Break it");
  await expect(page.locator(".versus")).toContainText("≠");
  const broken = await rooms(page);
  expect(broken).not.toBe(classic);
  await use(page, "Explore");
  await expectRooms(page, classic);
});

test("Fill the table diagnoses a slip, keeps its progress and scores first tries", async ({ page }) => {
  await open(page, "grid=-1,9;-6,-2&view=practice&step=end");
  await expect(page.getByRole("gridcell", { name: /needs \d/ })).toHaveCount(0);
  await write(page, "Need of room", "3\n9\n-6\n");
  await expect(note(page)).toContainText(/alive|below 1|clamp/);
  await page.keyboard.type("1\n");
  await expect(page.locator(".count")).toHaveText("3 / 4");
  await page.reload();
  await ready(page);
  await expect(answer(page)).toHaveText("?");
  await use(page, "Show me");
  await expect(score(page)).toHaveText("Score 50%");
  await expect(answer(page)).toHaveText("2");

  await use(page, "Start again");
  await tabTo(page, page.getByRole("grid"));
  await page.keyboard.type("3\n9\n1\n2\n");
  await expect(score(page)).toHaveText("Score 100%");
});

test("Write the recurrence points at errors, finds counterexamples and passes any right convention", async ({
  page,
}) => {
  await open(page, "view=practice&task=recurrence");
  await write(page, "Beyond the walls", "9999");
  await write(page, "Past the princess", "0");
  await write(page, "Answer", "start + 1");
  await write(page, "Formula", "max(0, min(down, rite) - room)\n");
  await expect(page.getByText("Column 18")).toBeVisible();
  await expect(answer(page)).toHaveText("?");

  await write(page, "Formula", "max(0, min(down, right) - room)\n");
  await expect(page.locator(".versus")).toContainText("≠");
  await expect(room(page, 0, 1)).toHaveAccessibleName(/monster 1000/);
  await expect(score(page)).toHaveText("Score 0%");

  for (let hints = 1; hints <= 3; hints++) {
    await use(page, "Hint");
    await expect(page.locator(".hints li")).toHaveCount(hints);
  }
  await write(page, "Beyond the walls", "inf");
  await use(page, "Check");
  await expect(page.locator("#side")).toContainText(/no counterexample in [\d,]+ dungeons/i);
  await expect(score(page)).toHaveText("Score 100%");
});

test("a puzzle ends in death, with health to spare or perfectly, and hides its answer until then", async ({ page }) => {
  await open(page, "grid=-700,-33;-5,-44&view=puzzle&student=ann&title=Crypt&step=end");
  const secret = async () => {
    await expect(answer(page)).toHaveText("?");
    expect(await page.locator("main").evaluate((main) => main.innerHTML.replace(/style="[^"]*"/g, ""))).not.toMatch(
      /\b750\b|needs \d/,
    );
  };
  for (let i = 0; i < 3; i++) await use(page, "Hint");
  await secret();
  await write(page, "Starting health", "720\n");
  await press(page, "ArrowRight");
  await expect(note(page)).toContainText("(0, 1)");
  await expect(page.locator(".knight")).toHaveClass(/dead/);
  await press(page, "Backspace");
  await expect(page.getByRole("meter", { name: "Health" })).toHaveAttribute("aria-valuenow", "20");

  await write(page, "Starting health", "900\n");
  await press(page, "ArrowDown", "ArrowRight");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "151");
  await secret();

  await write(page, "Starting health", "750\n");
  await press(page, "ArrowDown", "ArrowRight");
  await expect(answer(page)).toHaveText("750");
  await expect(score(page)).toHaveText("Score 100%");

  await use(page, "Start again");
  await use(page, "Show me");
  await expect(scrubber(page)).toBeVisible();
  await expect(score(page)).toHaveText("Score 0%, best 100%");
});

test("the knight also walks by click", async ({ page }) => {
  await open(page, "grid=-1,-1;-5,0&view=puzzle&student=ann");
  await page.getByLabel("Starting health", { exact: true }).fill("3");
  await click(page, "Start");
  await room(page, 0, 1).click();
  await click(page, "Go down");
  await expect(answer(page)).toHaveText("3");
});
