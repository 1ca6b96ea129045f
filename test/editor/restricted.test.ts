import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { useEditor } from "./driver/fixtures";
import { dryDays, fromTable } from "./scenarios";

const openWindow = useEditor({ packaged: true, restricted: true });

test("in Restricted Mode a scenario reads nothing outside the workspace, until it is trusted", async () => {
  const user = await openWindow({
    "inside.panel.json": fromTable("days.csv"),
    "days.csv": dryDays(3),
    "linked.panel.json": fromTable("link.csv"),
    "outside.panel.json": fromTable("../elsewhere.csv"),
    "../elsewhere.csv": dryDays(5),
  });
  symlinkSync("../elsewhere.csv", join(user.folder, "link.csv"));

  await user.open("inside.panel.json");
  await user.traceShows("of 3");
  await user.open("linked.panel.json");
  await user.traceShows(/link\.csv.*Restricted Mode/);
  await user.open("outside.panel.json");
  await user.traceShows(/elsewhere\.csv.*Restricted Mode/);

  await user.command("Workspaces: Manage Workspace Trust");
  await user.page
    .getByRole("button", { name: /^Trust/ })
    .first()
    .click();
  await user.page.keyboard.press("Escape");
  await user.traceShows("of 5");
});
