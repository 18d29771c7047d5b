import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/** A component that is drawn again only when a prop, or a signal or context that it reads, has changed. */
export function pure<Props extends object>(Component: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => useMemo(() => h(Component, props), Object.values(props));
}
