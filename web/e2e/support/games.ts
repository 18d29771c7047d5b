/** Whole games from the empty board, one for each ending by the rules. */
export const GAMES = {
  twoPieces:
    "d7 g4 a1 b2 c4 e5 d2 f6 b6 f4 a7 e4xa7 c3 e3xd7 f2 c5 b4 d7 d1 a4 g7 d5xd2 d2 d6xd2 f2-g1xb2 e3-d3 g1-f2 a4-a7 f2-e3 f4-f2 b4-a4 f2-f4xb6 e3-f2 c5-b6xa1 f2-e3 b6-c5xa4 c3-b2 g4-g1 e3-f2 g1-g4xc4 b2-c3 c5-b6xc3 g7-a4 d5-c5xf2",
  blocked: "c4 d7 c3 b6 b2 e4 g1 a1 f4 g4 e5 a4 d3 c5 e3xa4 d5 d2 d1 g7 f2 a7 a4 b4 f6",
  fullBoard: "f4 d3 b4 a7 e5 e3 a4 c5 f2 g4 d5 g1 d2 e4 c3 b2 g7 c4 b6 d6 a1 d7 d1 f6",
  nerenchiRepetition:
    "a7 b6 d7 c5 b2 g4 c4 g7 f6 a4 d6 d2 d5 d3 a1 f4 e4 b4 g1 f2 c3 d1 f6-e5 g7-f6 d3-e3 f6-g7xd6 f4-f6 d2-d3 d5-d6 d1-d2 d6-d5 b6-d6 f6-f4 c5-b6 e5-f6 b6-c5 f6-e5 c5-b6 e5-f6 b6-c5 f6-e5",
  morabarabaTenMoves:
    "d6 c3 a1 g7 e3 f4 b4 d3 d5 c5 b6 f2 e5 d7 g4 f6xb4 e4xc5 a7xb6 b2 a4 c4 d1 b6 c5 c4-b4xc5 f2-d2xa1 e3-f2 d1-a1xd5 d6-d5 c3-c4 f2-g1 c4-c3 g1-f2 d2-d1 f2-d2 f4-f2 d5-d6 f6-f4 e4-e3 f4-f6 e3-e4 f2-g1xg4 e4-e3 g1-f2 e3-e4 f2-e3xe5 d2-f2 d1-g1 b4-c4 a1-d1 c4-b4xf6 d3-d2 b2-a1 d2-d3xf2 a1-b2xa4 d3-d2 b4-a4 d2-d3xa4 b2-a1 a7-a4 d6-f6 a4-a7xb6 f6-d6 a7-a4 d6-f6 g7-g4 a1-c4 g4-g7 c4-a1 d1-d2 e4-d5 d7-a7 d5-e4 a7-d7 e4-b2 g7-g4 f6-c5 g4-g7 c5-f6 a4-b4 b2-a4 g1-f2",
};

/** A game's moves from `start` to `end`, counted as `Array.slice` does. */
export const part = (game: string, start: number, end?: number) =>
  game.split(" ").slice(start, end).join(" ");
