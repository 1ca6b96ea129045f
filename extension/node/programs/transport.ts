// Tells a program's messages from what it prints, in one stream of text.

export class Transport {
  tag = "";
  /** Since the last `takePrinted`: whole lines, and the line under way. */
  private printed = "";
  private partial = "";

  constructor(private readonly received: (json: string) => void) {}

  get printedLength(): number {
    return this.printed.length;
  }

  get lineLength(): number {
    return this.partial.length;
  }

  read(text: string): void {
    let from = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", from)) {
      const line = this.partial + text.slice(from, end + 1);
      this.partial = "";
      from = end + 1;
      this.readLine(line);
    }
    this.partial += text.slice(from);
  }

  /** For text that holds no messages. */
  print(text: string): void {
    this.printed += text;
  }

  /** With the unfinished line too, if no more is coming. */
  takePrinted(final = false): string {
    const text = final ? this.printed + this.partial : this.printed;
    this.printed = "";
    return text;
  }

  /** A program that prints its requests prints the tag too, but not with a brace after it. */
  private readLine(line: string): void {
    const at = line.lastIndexOf(this.tag);
    const json = at < 0 ? "" : line.slice(at + this.tag.length).trimStart();
    const isMessage = json.startsWith("{");
    this.print(isMessage ? line.slice(0, at) : line);
    if (isMessage) this.received(json);
  }
}
