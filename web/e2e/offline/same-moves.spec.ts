import { GAMES } from "../support/games";
import { startServer } from "../support/server";
import { expect, test } from "../support/test";
import { wholeCore } from "../support/wasm";

test("native and WebAssembly, with and without SIMD, choose the same move from the same seed", async ({
  request,
}) => {
  const cores = [await wholeCore("whole"), await wholeCore("whole_simd")];
  const { rungs } = JSON.parse(cores[0]({ ladder: [] })).ladder;
  const OPPONENTS = rungs.map(({ opponent }) => opponent);
  let asked = 0;
  const native = await startServer();
  for (const [rules, game] of [
    ["twelve", GAMES.twoPieces],
    ["morabaraba", GAMES.morabarabaTenMoves],
    ["nerenchi", GAMES.nerenchiRepetition],
    ["nine", "d6 g1 f6 d1 d3 a1xf6 e4 b2 d2 a4 f6 a7xd6 c5 d7 b4 g7xc5 c3 d6 c3-c4 g7-g4"],
  ]) {
    const moves = game.split(" ");
    for (let ply = 0; ply < moves.length; ply += 3) {
      const data = {
        choose: {
          game: { rules, moves: moves.slice(0, ply) },
          opponent: OPPONENTS.at(-1 - (asked++ % OPPONENTS.length)),
          seed: ply,
        },
      };
      const answer = await request.post(`${native.url}api/call`, { data });
      for (const core of cores) expect(core(data), JSON.stringify(data)).toBe(await answer.text());
    }
  }
  await native.stop();
});
