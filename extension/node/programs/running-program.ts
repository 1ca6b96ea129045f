// One process, asked one request at a time.
import { createHash, randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { type Launch, type Program, ProgramFault, type Reply, type Request } from "../../../core/programs/protocol";
import type { Command } from "./command";
import type { LaunchContext } from "./context";
import { Deadline } from "./deadline";
import { exitFault, floodFault, garbledFault, reportedFault, silenceFault } from "./faults";
import { GRACE, type Limits, LONGEST_LINE } from "./limits";
import type { ErrorReply, Notice, TaggedStart } from "./messages";
import { type ProcessTree, startTree } from "./process-tree";
import { readPlace } from "./traceback";
import { Transport } from "./transport";

export class RunningProgram implements Program {
  private readonly tree: ProcessTree;
  private readonly transport = new Transport((json) => this.receive(json));
  private readonly deadline = new Deadline(() => this.expire());
  private waiting: { resolve(reply: Reply): void; reject(fault: ProgramFault): void } | undefined;
  private request: Request | undefined;
  private seconds: number | null = null;
  private fault: ProgramFault | undefined;

  constructor(
    private readonly command: Command,
    private readonly limits: Limits,
    private readonly launch: Launch,
    private readonly context: LaunchContext,
  ) {
    this.tree = startTree(command, context);
    const { root } = this.tree;
    root.on("error", ({ message }) =>
      this.fail(new ProgramFault(`It could not be started: ${message}.`, { code: "start" })),
    );
    root.on("close", (status, signal) => this.exited(status, signal));
    // A broken pipe means that the process has ended, which is reported with its status.
    root.stdin.on("error", () => {});
    root.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.transport.read(text);
      this.checkFlood();
    });
    root.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.transport.print(text);
      this.checkFlood();
    });
  }

  ask(request: Request): Promise<Reply> {
    if (this.fault) return Promise.reject(this.fault);
    const starts = "protocol" in request;
    this.tree.root.stdin.write(`${JSON.stringify(starts ? { ...request, ...this.freshStart() } : request)}\n`);
    this.request = request;
    this.seconds = starts ? this.limits.toStart : this.limits.toAnswer;
    this.deadline.set(this.seconds && this.seconds + (this.command.isRunner ? GRACE : 0));
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  close(): void {
    this.end(new ProgramFault("It was stopped.", { code: "crash" }));
  }

  private freshStart(): Pick<TaggedStart, "seed" | "tag"> {
    const { seed, stream } = this.launch;
    this.transport.tag = `@${randomBytes(6).toString("hex")}`;
    return { seed: createHash("sha256").update(`${seed} ${stream}`).digest().readUInt32BE(), tag: this.transport.tag };
  }

  private receive(json: string): void {
    if (this.fault) return;
    const { folder, loaded } = this.context;
    const message = parse(json);
    if (!message) this.fail(garbledFault(json));
    else if (message.error) this.fail(reportedFault(message as ErrorReply, this.seconds, this.limits, folder));
    else if (message.learnt) this.print(true);
    else if (typeof message.loaded === "string") loaded?.(resolve(folder, message.loaded));
    else if (!this.waiting) this.fail(new ProgramFault("It replied twice to one request.", { code: "answer" }));
    else {
      const { waiting } = this;
      this.waiting = undefined;
      this.print(false);
      waiting.resolve(message.place ? { ...message, place: readPlace(message.place, folder) } : message);
    }
  }

  private checkFlood(): void {
    const { printedLength, lineLength } = this.transport;
    if (printedLength > this.limits.printed || lineLength > LONGEST_LINE) this.fail(floodFault(this.limits));
  }

  private expire(): void {
    if (this.waiting) this.fail(silenceFault(this.seconds, this.command.isRunner));
  }

  private exited(status: number | null, signal: string | null): void {
    // A program may simply stop when it is told that the run is over.
    if (status === 0 && this.waiting && this.request && "end" in this.request) this.receive("{}");
    this.fail(exitFault(status, signal));
  }

  private print(yesterday: boolean, final = false): void {
    const text = this.transport.takePrinted(final);
    if (text) this.launch.printed(text, yesterday);
  }

  private fail(fault: ProgramFault): void {
    if (!this.fault) this.print(fault.about.yesterday ?? false, true);
    this.end(fault);
  }

  private end(fault: ProgramFault): void {
    if (this.fault) return;
    this.fault = fault;
    this.deadline.set(null);
    this.tree.kill();
    for (const stream of this.tree.root.stdio) stream?.destroy();
    this.waiting?.reject(fault);
    this.waiting = undefined;
  }
}

function parse(json: string): (Reply & Notice & Partial<ErrorReply>) | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
