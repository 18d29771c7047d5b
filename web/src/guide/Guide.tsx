import type { VNode } from "preact";
import messages from "#messages/guide.ftl?raw";
import type { Point, Rulebook } from "../api";
import { Arrow, Ring } from "../board/marks";
import { Picture } from "../board/Picture";
import { addMessages, t } from "../i18n";
import { CONTENTS, type Diagram } from "./contents";

addMessages(messages);

const RULES: Rulebook = { text: "twelve", preset: "twelve", options: [] };

const split = (text?: string): Point[] => (text?.split(" ") ?? []) as Point[];

function Figure({ diagram, caption }: { diagram: Diagram; caption: string }): VNode {
  const pieces = Object.fromEntries(
    (["white", "black"] as const).flatMap((side) => split(diagram[side]).map((point) => [point, side])),
  );
  return (
    <figure>
      <Picture rules={RULES} pieces={pieces} mills={diagram.mills?.map(split)}>
        {split(diagram.moves).map((move) => (
          <Arrow key={move} move={move} />
        ))}
        {split(diagram.capturable).map((point) => (
          <Ring key={point} at={point} kind="capturable" />
        ))}
      </Picture>
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
}

function Topic({ name, diagram }: { name: string; diagram: Diagram | null }): VNode {
  return (
    <div class="guide-topic">
      <div>
        <h3>{t(`guide-${name}`)}</h3>
        {t(`guide-${name}.text`)
          .split("\n\n")
          .map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
      </div>
      {diagram && <Figure diagram={diagram} caption={t(`guide-${name}.caption`)} />}
    </div>
  );
}

interface Props {
  linkToPart: (part: string) => string;
  onFollow?: (part: string) => void;
  /** The address of the lessons. */
  lessons: string;
}

/** The whole guide. It asks the core nothing, so that it can also be written out as a plain page. */
export function Guide({ linkToPart, onFollow, lessons }: Props): VNode {
  return (
    <article class="sheet guide">
      <h1>{t("guide")}</h1>
      <p>
        {t("guide.about")} <a href={lessons}>{t("guide.lessons")}</a>
      </p>
      <nav aria-label={t("guide.contents")}>
        {Object.keys(CONTENTS).map((part) => (
          <a key={part} class="button" href={linkToPart(part)} onClick={() => onFollow?.(part)}>
            {t(`guide-part.${part}`)}
          </a>
        ))}
      </nav>
      {Object.entries(CONTENTS).map(([part, topics]) => (
        <section key={part} id={part}>
          <h2>{t(`guide-part.${part}`)}</h2>
          {Object.entries(topics).map(([name, diagram]) => (
            <Topic key={name} name={name} diagram={diagram} />
          ))}
        </section>
      ))}
    </article>
  );
}
