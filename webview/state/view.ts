import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { FindQuery, Play, Status } from "../../core/trace/source";
import { clamp } from "../clamp";
import type { Host } from "../host";
import type { Cue, Files } from "../protocol";
import { nounsOf } from "../words";
import { REACH } from "./day-cache";
import { faultsIn, subjectOf } from "./faults";
import { type Frame, FrameLoader } from "./frames";
import { eventsIn, nothingFound } from "./jumps";
import { Player } from "./player";
import { type Position, type Selection, START, select } from "./position";
import { Zoom } from "./zoom";

const SAVING = "Saving…";
const REST_MS = 100;
const NOTICE_MS = 6000;
/** How long one edit waits for the trace of the edit before it. */
const RETRACE_MS = 2000;

/** The page's state, and everything that the reader can do to it. */
export class View {
  readonly status = signal<Status | null>(null);
  /** The zoom is kept apart, so that a change of it redraws the charts alone. */
  readonly position: Signal<Omit<Position, "zoom">>;
  readonly zoom: Zoom;
  /** What is wanted; `frame` follows as soon as the days are at hand. */
  readonly selection = computed((): Selection | null => {
    const status = this.status.value;
    return status && select(status, this.position.value);
  });
  readonly frame = signal<Frame | null>(null);
  /** Only the day has changed, and so lately that it may well change again. */
  readonly moving = signal(false);
  /** How many days the strip has room for. */
  stripDays = 2 * REACH + 1;
  /** A passing word on what the reader just tried. */
  readonly notice = signal("");
  /** Why the last frame could not be had. */
  readonly failure = signal<string | null>(null);
  /** The day on which the debugger is stopped. */
  readonly stoppedOn = signal<number | null>(null);
  readonly player = new Player((days) => this.advance(days));

  private readonly loader: FrameLoader;
  private loading = false;
  /** A cue came before the end of the run, whose faults must not take the page elsewhere. */
  private cuedEarly = false;
  private noticeTimer: number | undefined;
  private restTimer: number | undefined;
  /** Jumps and edits each start from where the one before ended, however fast they are asked for. */
  private queue = Promise.resolve();

  constructor(readonly host: Host) {
    const { zoom, ...position } = { ...START, ...host.restored };
    this.position = signal(position);
    this.zoom = new Zoom(host.source, this.frame, zoom, (error) => this.fail(error));
    this.loader = new FrameLoader(host.source);
    // Playing would send a message on every frame.
    effect(() => void (this.player.playing.value || host.save({ ...this.position.value, zoom: this.zoom.span.value })));
    this.selection.subscribe(() => void this.catchUp());
    host.source.status().then(
      (status) => this.receive(this.status.value ?? status),
      (error) => this.fail(error),
    );
  }

  receive(status: Status): void {
    batch(() => {
      this.status.value = status;
      this.visitNewFault();
    });
  }

  follow({ id, learner, day, stopped }: Cue): void {
    this.stoppedOn.value = stopped ? day : null;
    if (id === this.position.value.cue) return;
    this.move({ cue: id });
    this.show(learner, day);
    this.cuedEarly = true;
    this.visitNewFault();
  }

  /** The day may lie past those played, as a failure's does: the page gets there once it is mended. */
  show(index: number, day: number): void {
    this.player.pause();
    this.tell("");
    this.move({ learner: { name: this.status.value?.overview?.learners[index]?.name ?? "", index }, day });
  }

  showDifference(): void {
    const selection = this.selection.value;
    if (!selection) return;
    const subject = subjectOf(selection.overview, selection.learner);
    const difference = selection.overview.learners[subject].program?.difference;
    if (difference) this.show(subject, difference.day);
    else this.tell("This learner has no difference from a reference.");
  }

  goTo(day: number): void {
    const selection = this.selection.value;
    if (!selection) return;
    this.player.pause();
    this.tell("");
    this.move({ day: clamp(Math.round(day), 1, selection.overview.days) });
  }

  step(days: number): void {
    this.goTo((this.selection.value?.day ?? 1) + days);
  }

  togglePlaying(): void {
    const selection = this.selection.value;
    if (!selection || this.player.playing.value) {
      this.player.pause();
      return;
    }
    this.goTo(selection.day === selection.overview.days ? 1 : selection.day);
    this.player.play(() => this.zoom.width);
  }

  /** The search starts next to today, unless it is given another day. */
  jump(event: FindQuery["event"], direction: FindQuery["direction"], start?: number): void {
    this.inTurn(async (selection) => {
      const { revision, learner, bound } = selection;
      const from = start ?? selection.day;
      if (!eventsIn(selection.overview).includes(event)) return;
      const day = await this.host.source.find({ revision, learner, bound, event, from, direction });
      const noun = nounsOf(selection.overview, learner).day;
      if (day === from) this.tell(`This is the tightest ${noun}.`);
      else if (day !== null) this.goTo(day);
      else if (this.selection.value?.firstRevision === selection.firstRevision)
        this.tell(nothingFound(event, direction, from, noun));
      else this.tell("The trace changed during the search. Try again.");
    });
  }

  pickLearner(name: string, index: number): void {
    this.move({ learner: { name, index } });
  }

  overlay(name: string, shown: boolean): void {
    this.move({ hidden: listed(this.position.value.hidden, name, !shown) });
  }

  fold(section: string, folded: boolean): void {
    this.move({ folded: listed(this.position.value.folded, section, folded) });
  }

  pickBound(bound: string | null): void {
    this.move({ bound });
  }

  holdAgainst(against: string | null): void {
    this.move({ against });
  }

  saveFile(save: (files: Files) => Promise<void>): void {
    this.tell(SAVING);
    save(this.host.files).then(
      () => this.notice.value === SAVING && this.tell(""),
      (error) => this.tell(messageOf(error)),
    );
  }

  /** Plays the weather: asks the editor to change the text. */
  edit(play: Play): void {
    this.inTurn(async ({ revision, overview }) => {
      const refusal = await this.host.editor?.play(revision, play);
      this.tell(refusal ?? "");
      if (refusal) return;
      this.player.pause();
      if (play.kind === "append") this.move({ day: overview.days + 1 });
      await this.retraced(revision);
    });
  }

  /** Goes to a difference or a failure when it appears or moves. */
  private visitNewFault(): void {
    const status = this.status.value;
    if (!status?.overview) return;
    const { visited } = this.position.value;
    const faults = faultsIn(status.overview);
    const fresh = faults.filter(({ key }) => !visited.includes(key));
    // A run that is unfinished or held back does not show that a fault has gone.
    const whole = status.progress === null && !status.hold;
    const kept = visited.filter((key) => !whole || faults.some((fault) => fault.key === key));
    if (fresh.length > 0 || kept.length < visited.length)
      this.move({ visited: [...kept, ...fresh.map(({ key }) => key)] });
    if (fresh.length > 0 && !this.cuedEarly && this.stoppedOn.value === null) this.show(fresh[0].learner, fresh[0].day);
    if (whole) this.cuedEarly = false;
  }

  private move(change: Partial<Position>): void {
    batch(() => {
      this.position.value = { ...this.position.value, ...change };
      if (change.day === undefined) return;
      const unfinished = typeof this.status.value?.progress === "number";
      this.zoom.bringIntoSight(unfinished ? (this.selection.value?.day ?? change.day) : change.day);
    });
  }

  private advance(days: number): boolean {
    const selection = this.selection.value;
    if (!selection) return true;
    const day = Math.min(selection.day + days, selection.overview.days);
    this.move({ day });
    return day < selection.overview.days;
  }

  /** One load at a time, always of the newest selection: a fast scrub builds up no backlog. */
  private async catchUp(): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    let loaded: Selection | null = null;
    for (let wanted = this.selection.peek(); wanted && wanted !== loaded; wanted = this.selection.peek()) {
      loaded = wanted;
      try {
        const frame = await this.loader.load(wanted, { stride: this.player.stride, days: this.stripDays });
        if (frame) this.present(frame);
        this.failure.value = null;
      } catch (error) {
        this.fail(error);
      }
    }
    this.loading = false;
  }

  private present(frame: Frame): void {
    const before = this.frame.peek();
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.rest(), REST_MS);
    batch(() => {
      this.moving.value = before?.runs === frame.runs && before.day !== frame.day;
      this.frame.value = frame;
    });
  }

  private rest(): void {
    this.moving.value = false;
  }

  private inTurn(task: (selection: Selection) => Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.selection.value ? task(this.selection.value) : undefined))
      .catch((error) => this.tell(messageOf(error)));
  }

  private retraced(revision: number): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.status.value?.revision !== revision) resolve();
      });
      setTimeout(() => {
        stop();
        resolve();
      }, RETRACE_MS);
    });
  }

  private tell(notice: string): void {
    this.notice.value = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.tell(""), NOTICE_MS);
  }

  private fail(error: unknown): void {
    this.failure.value = messageOf(error);
  }
}

function listed(names: readonly string[], name: string, present: boolean): string[] {
  const others = names.filter((other) => other !== name);
  return present ? [...others, name] : others;
}

/** An error that has crossed from the editor is no longer an `Error`. */
function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? "The engine gave no answer.";
}
