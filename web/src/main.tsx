import "./ui/theme.css";
import "./ui/controls.css";
import "./board/board.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubleTaps } from "./ui/doubleTaps";

ignoreDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
