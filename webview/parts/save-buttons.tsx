import type { VNode } from "preact";
import type { Picture } from "../pictures/picture";
import { toPng } from "../pictures/png";
import { toSvg } from "../pictures/svg";
import type { View } from "../state/view";

interface SaveProps {
  readonly view: View;
  readonly title: string;
  /** What the picture is of: the scenario and the learner. */
  readonly subtitle: string;
  picture(): Picture;
}

export function SaveButtons({ view, title, subtitle, picture }: SaveProps): VNode {
  const save = (format: "png" | "svg"): void =>
    view.saveFile(async (files) => {
      const drawn = picture();
      const svg = toSvg(drawn, subtitle);
      await files.savePicture({ name: drawn.name, format, content: format === "png" ? await toPng(svg) : svg });
    });
  return (
    <span class="save">
      {(["png", "svg"] as const).map((format) => {
        const label = `Save as ${format.toUpperCase()}`;
        return (
          <button
            key={format}
            type="button"
            title={label}
            aria-label={`${label}: ${title}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </button>
        );
      })}
    </span>
  );
}
