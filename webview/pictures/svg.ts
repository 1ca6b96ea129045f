// A picture as an SVG file for a report: on white, with its title above and its legend below.
import type { Tone } from "../tones";
import { SAMPLE_WIDTH, sampleOf } from "./markers";
import { FONT_SIZE, filled, fitted, type Key, lettered, outline, type Picture, type Shape, widthOf } from "./picture";

/** A PNG has this many pixels to each of the SVG's: 300 an inch at a page's width. */
export const PNG_SCALE = 3;
const WIDTH = 640;
const MARGIN = 14;
const INNER = WIDTH - 2 * MARGIN;
const TITLE_SIZE = 16;
const ROW = 19;
const FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif";

/** All are dark enough to show in greyscale. */
const INKS: Record<Tone, string> = {
  "--page": "#ffffff",
  "--text": "#000000",
  "--muted": "#4d4d4d",
  "--grid": "#dddddd",
  "--blue": "#0b5cad",
  "--orange": "#c85f00",
  "--green": "#1a7f45",
  "--purple": "#6f3bb5",
  "--cyan": "#00859c",
  "--yellow": "#947400",
  "--pink": "#bd3a8e",
  "--red": "#c1121f",
};

/** `subtitle` says what the picture is of, since a file has no page around it. */
export function toSvg(picture: Picture, subtitle: string): string {
  const titles = wrapped(picture.title, TITLE_SIZE);
  const notes = [subtitle, picture.caption ?? ""].flatMap((note) => wrapped(note, FONT_SIZE));
  const heading = [
    ...titles.map((line, row) => lettered(line, 0, 8 + row * 21, { anchor: "start", size: TITLE_SIZE })),
    ...notes.map((line, row) =>
      lettered(line, 0, 8 + titles.length * 21 + row * 16, { anchor: "start", tone: "--muted" }),
    ),
  ];
  const top = MARGIN + titles.length * 21 + notes.length * 16 + 6;
  const drawing = picture.draw(INNER);
  const legend = legendOf(picture.keys);
  const height = Math.ceil(top + drawing.height + 6 + legend.height + MARGIN);
  const group = (shapes: readonly Shape[], y: number): string =>
    `<g transform="translate(${MARGIN} ${y})">\n${shapes.map(element).join("\n")}\n</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="${FONTS}" role="img">
<title>${escaped(picture.title)}</title>
${element(filled(outline({ left: 0, top: 0, right: WIDTH, bottom: height }), "--page"))}
${group(heading, MARGIN)}
${group(drawing.shapes, top)}
${group(legend.shapes, top + drawing.height + 6)}
</svg>
`;
}

/** In as many columns as the longest name allows. */
function legendOf(keys: readonly Key[]): { height: number; shapes: Shape[] } {
  const indent = SAMPLE_WIDTH + 6;
  const widest = indent + Math.max(0, ...keys.map(({ name }) => widthOf(name))) + 12;
  const columns = Math.max(1, Math.floor(INNER / widest));
  const shapes = keys.flatMap((key, index) => {
    const [x, y] = [Math.round((index % columns) * widest), (Math.floor(index / columns) + 0.5) * ROW];
    return [...sampleOf(key, x, y), lettered(fitted(key.name, INNER - indent), x + indent, y, { anchor: "start" })];
  });
  return { height: Math.ceil(keys.length / columns) * ROW, shapes };
}

function wrapped(text: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= INNER) lines[lines.length - 1] = longer;
    else lines.push(fitted(word, INNER, size));
  }
  return lines;
}

function element({ tag, attributes, text = "" }: Shape): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${INKS[value as Tone] ?? value}"`,
  );
  return `<${tag} ${written.join(" ")}>${escaped(text)}</${tag}>`;
}

/** XML cannot hold most control characters or half a surrogate pair, even as references. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
