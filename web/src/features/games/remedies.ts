/** The habits behind a player's mistakes, and what to study for each. */
import type { Drill } from "@/model/drills";

const REMEDIES = [
  {
    habit: "threats",
    lesson: "blocking",
    theme: "only-defence",
    whys: ["missed-block", "unblocked", "allows-mill"],
  },
  { habit: "mills", lesson: "mills", theme: "placing", whys: ["missed-mill"] },
  { habit: "forks", lesson: "double-threats", theme: "double-threat", whys: ["double-threat"] },
  { habit: "captures", lesson: "capturing", theme: "right-capture", whys: ["wrong-capture", "lets-fly"] },
  { habit: "swings", lesson: "running-mill", theme: "running-mill", whys: ["swing"] },
  { habit: "openings", lesson: "reopening", theme: "moving", whys: ["opens-into-block"] },
  { habit: "room", lesson: "blockades", theme: "blockade", whys: ["blockade", "hemmed-in"] },
  { habit: "combinations", lesson: "opening", theme: "placing", whys: ["loses-pieces"] },
] as const;

/** The habit that most of these mistakes show, and how many do. */
export function commonest(drills: Drill[]): ((typeof REMEDIES)[number] & { count: number }) | undefined {
  const counted = REMEDIES.map((remedy) => ({
    ...remedy,
    count: drills.filter(({ why }) => remedy.whys.some((each) => each === why)).length,
  }));
  return counted.sort((a, b) => b.count - a.count).find(({ count }) => count > 0);
}
