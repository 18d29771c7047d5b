/** The order of the guide, and its diagrams. Its words are in guide.ftl. */

export interface Diagram {
  /** Points, with spaces between. */
  white?: string;
  black?: string;
  /** Mills to light up. */
  mills?: string[];
  /** Moves to draw: an arrow for a slide, and a ring for a point. */
  moves?: string;
  capturable?: string;
}

/** For each part its topics, each with its diagram if it has one. */
export const CONTENTS: Record<string, Record<string, Diagram | null>> = {
  rules: {
    board: { white: "a7 b6 c5", black: "d1 d2 d3", mills: ["a7 c5", "d1 d3"] },
    placing: { white: "b6 d6", black: "f2 g4", moves: "f6" },
    mills: { white: "b6 d6 f6 b4", black: "a1 d1 g1 g4 d3", mills: ["b6 f6"], capturable: "g4 d3" },
    sliding: { white: "b6 d6 g4 d2 e3", black: "a7 f6 d7 b2 g1", moves: "b6-c5 b6-b4" },
    flying: { white: "b6 d6 a1", black: "a7 g4 e4 d2 c4", moves: "a1-f6" },
    winning: { white: "b4 b6 d6 f6 g4 a1", black: "a7 d7 g7 a4" },
    draws: null,
  },
  strategy: {
    corners: { moves: "b6 f6 b2 f2" },
    opening: null,
    blocking: { white: "b6 d2", black: "g7 f6", moves: "e5" },
    "double-threats": { white: "f6 b2", black: "g4 d1", moves: "b6" },
    "running-mill": { white: "a7 d7 g7 b6 f6", black: "a1 d2 e4 c3 g1", mills: ["a7 g7"], moves: "d7-d6" },
    mobility: null,
  },
  history: { origin: null, africa: null, names: null },
  questions: { nine: null, morabaraba: null, diagonals: null, "when-fly": null, drawn: null, solved: null },
};
