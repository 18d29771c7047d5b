import "./path.css";
import type { ComponentChildren, VNode } from "preact";

/** Things to do in order, along a winding line. */
export function Path({ children }: { children: ComponentChildren }): VNode {
  return <ol class="path">{children}</ol>;
}

interface Props {
  isDone: boolean;
  isNext: boolean;
  /** A link or a button, which holds a picture and then its words. */
  children: ComponentChildren;
}

export function Stop({ isDone, isNext, children }: Props): VNode {
  return (
    <li data-done={isDone} data-next={isNext}>
      {children}
    </li>
  );
}
