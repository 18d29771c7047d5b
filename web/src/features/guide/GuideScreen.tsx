import "./guide.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo, route } from "@/core/router";
import { Guide } from "./Guide";

export default function GuideScreen(): VNode {
  const part = route.value.query.get("part");
  const reveal = (id: string | null): void => document.getElementById(id ?? "")?.scrollIntoView();
  useEffect(() => reveal(part), [part]);
  return (
    <Guide
      linkToPart={(each) => linkTo("guide", { part: each })}
      onFollow={reveal}
      lessons={linkTo("learn")}
    />
  );
}
