// What cannot start, and the protocol as a program in any language meets it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { splitCommand } from "../../../extension/node/programs/command";
import { Transport } from "../../../extension/node/programs/transport";
import { folderOf } from "../support/folders";
import { FIVE_DAYS, type Options, record, script } from "./support";

/** `answer` is what it does about a day. */
function speak(answer: string, { learner, ...options }: Options = {}) {
  const text = `let tag; const say = (m) => console.log(tag + JSON.stringify(m));
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { day, end, ...request } = JSON.parse(line);
      if (request.tag) { tag = request.tag; console.log(line); say({ protocol: 1 }); }
      else if (end) process.exit();
      else { ${answer} }
    });`;
  const command = `"${process.execPath}" 'my program.cjs'`;
  return record({ "my program.cjs": text }, { ...options, learner: { file: undefined, command, ...learner } });
}

test("nothing starts without trust", async () => {
  const files = script("return 0;", "", 'require("fs").writeFileSync("ran", "");');
  const folder = folderOf(files);
  expect((await record(files, { folder, trusted: false })).failure?.message).toMatch(/trusted workspace/);
  expect(existsSync(join(folder, "ran"))).toBe(false);
  await record(files, { folder });
  expect(existsSync(join(folder, "ran"))).toBe(true);
});

test.each([
  [{ learner: { file: "gone.ts" } }, /no such file/],
  [{ python: "./gone/python" }, /no Python at "\.\/gone\/python".*weatherPanel\.pythonPath.*--python/],
  [{ learner: { file: undefined, command: "no-such-command a" } }, /"no-such-command" was not found/],
  [{ learner: { file: undefined, command: "a.py" } }, /Put its interpreter first/],
  [{ learner: { file: undefined, command: 'a "b' } }, /never closed/],
])("%j cannot start", async (options, message) => {
  const { failure } = await record({ "a.py": "" }, options);
  expect(failure).toMatchObject({ day: 1, code: "start", message: expect.stringMatching(message) });
});

test("a missing file is watched, and so are the files of a command", async () => {
  const loaded: string[] = [];
  await record({}, { learner: { file: "gone.ts" }, loaded: (file) => loaded.push(file) });
  await speak("say({ forecast: 0 })", { loaded: (file) => loaded.push(file) });
  expect(loaded.join()).toMatch(/gone\.ts,.*my program\.cjs$/);
});

test("a command is split at spaces outside quotes, and no shell reads it", () => {
  const words = ["C:\\a b\\x.exe", "--name=it's", "", "$HOME", ">", "*"];
  expect(splitCommand(`"C:\\a b\\x.exe"  --name="it's" '' $HOME > *`)).toEqual(words);
});

test("a program gets a hash of the seed and a new tag, and may print them", async () => {
  const start = async (seed: number) => {
    const { printed, failure } = await speak("say({ forecast: 0 })", { world: { ...FIVE_DAYS, seed } });
    expect(failure).toBeNull();
    return JSON.parse(printed.get(1));
  };
  const [first, again] = await Promise.all([7, 7].map(start));
  // The first 8 digits of: printf '7 -1' | sha256sum
  const fields = { protocol: 1, role: "learner", world: "forecasts", experts: 2, days: 5, seed: 0x32ce3af3 };
  expect(first).toEqual({ ...fields, tag: expect.any(String) });
  expect(again.tag).not.toBe(first.tag);
});

test("a notice gives what was printed before it to yesterday", async () => {
  const { printed } = await speak(
    'if (day > 1) { console.log("u"); say({ learnt: true }); } process.stdout.write("p"); say({ forecast: 0 })',
  );
  expect([printed.get(2), printed.get(5)]).toEqual(["pu\n", "p"]);
});

test.each([
  ['say(day < 3 ? { forecast: 0 } : { error: "No.", yesterday: true })', 2, "crash", /^No\.$/],
  ['say({ error: "No.", frames: [null, { file: 1 }] })', 1, "crash", /^No\.$/],
  ["console.log(tag + '{\"forecast\": NaN}')", 1, "answer", /not one line of JSON.*no NaN/],
  ["console.log('{\"forecast\": 0}')", 1, "timeout", /the tag, the JSON and a newline/],
  ["console.log(tag + '{\"forecast\": 0}\\n' + tag + '{}')", 2, "answer", /replied twice/],
  ['console.log("x\\n".repeat(3e6))', 1, "flood", /printed over/],
  ['process.stdout.write("x".repeat(4e7))', 1, "flood", /printed over/],
  ["day < 4 ? say({ forecast: 0 }) : process.exit(3)", 4, "crash", /exited with status 3/],
])("%s fails", async (answer, day, code, message) => {
  const { failure } = await speak(answer, { learner: { timeLimit: code === "timeout" ? 0.3 : 30 } });
  expect(failure).toMatchObject({ day, code, message: expect.stringMatching(message) });
});

test("messages are found however the stream is cut", () => {
  const stream = 'a\nb@t{"x":1}\n"@t" c\r\n@t {"x":2}\r\nrest';
  for (let size = 1; size <= stream.length; size++) {
    const seen: unknown[] = [];
    const transport = new Transport((json) => seen.push(transport.takePrinted(), JSON.parse(json)));
    transport.tag = "@t";
    for (let at = 0; at < stream.length; at += size) transport.read(stream.slice(at, at + size));
    expect([...seen, transport.takePrinted(true)]).toEqual(["a\nb", { x: 1 }, '"@t" c\r\n', { x: 2 }, "rest"]);
  }
});
