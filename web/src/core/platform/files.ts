/** Opening and saving files. */

import { t } from "@/core/i18n";
import { Trouble } from "@/core/notices";

/** The largest record that the page reads. The command line reads any size. */
export const MOST_RECORD_BYTES = 4 << 20;

/** Reads a text file. Unlike `File.text`, this honours the byte-order mark of UTF-16. */
export function readText(file: File, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > mostBytes)
      throw new Trouble(t("file-too-large", { name: file.name, most: mostBytes >> 20 }));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Asks the player for a file. The input stays in the document, or iOS may collect it before the answer comes. */
export function chooseFile(onFile: (file: File) => void): void {
  document.getElementById("file-input")?.remove();
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    id: "file-input",
    hidden: true,
  });
  input.addEventListener("change", () => input.files?.[0] && onFile(input.files[0]));
  document.body.appendChild(input).click();
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file name with today's date, such as `merels-2027-01-02.pgn`. */
export function datedName(stem: string, extension: string): string {
  return `${stem}-${new Date().toLocaleDateString("sv")}.${extension}`;
}
