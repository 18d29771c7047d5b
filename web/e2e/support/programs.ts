import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (name: string) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The program that this variable names, or else the first of these on the path. */
export const programPath = (variable: string, names: string[]) =>
  process.env[variable] ?? names.flatMap(onPath).find(existsSync);
