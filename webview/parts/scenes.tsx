import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { scenePictures, subtitleOf } from "../pictures/catalogue";
import { Legend, shapeElement } from "../pictures/legend";
import type { ScenePicture } from "../pictures/scene-picture";
import { SaveButtons } from "./save-buttons";
import { type PartProps, Section } from "./section";
import { useWidth } from "./use-width";

/** The day of a game or of boosting, in pictures. */
export function Scenes({ view, frame }: PartProps): VNode | null {
  if (!frame.scene) return null;
  return (
    <Section view={view} name={frame.scene.kind === "game" ? "Game" : "Boosting"}>
      <div class="charts scenes">
        {scenePictures(frame).map((picture) => (
          <SceneFigure key={picture.name} view={view} picture={picture} subtitle={subtitleOf(frame, true)} />
        ))}
      </div>
    </Section>
  );
}

interface FigureProps extends Pick<PartProps, "view"> {
  readonly picture: ScenePicture;
  readonly subtitle: string;
  /** What is saved, if the page's picture has marks that a report should not. */
  readonly saved?: ScenePicture;
  press?(x: number, y: number, width: number): void;
}

export function SceneFigure({ view, picture, subtitle, saved = picture, press }: FigureProps): VNode {
  const image = useRef<SVGSVGElement>(null);
  const width = useWidth(image);
  const drawing = width > 0 ? picture.draw(width) : null;
  const { title, table } = picture;
  return (
    <figure aria-label={title} class={picture.wide ? "wide" : undefined}>
      <figcaption>
        <h2>{title}</h2>
        <SaveButtons view={view} title={title} picture={() => saved} subtitle={subtitle} />
        <p class="readout">{picture.caption}</p>
      </figcaption>
      <svg
        class={press ? "scene pressable" : "scene"}
        onPointerUp={({ button, offsetX, offsetY }) => button === 0 && press?.(offsetX, offsetY, width)}
        ref={image}
        height={drawing?.height}
        aria-hidden="true"
      >
        {drawing?.shapes.map(shapeElement)}
      </svg>
      <Legend keys={picture.keys} />
      <div class="unseen">
        <table aria-label={title}>
          <tbody>
            {table.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) =>
                  row > 0 && column > 0 ? (
                    <td key={column}>{cell}</td>
                  ) : (
                    <th key={column} scope={row === 0 ? "col" : "row"}>
                      {cell}
                    </th>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
