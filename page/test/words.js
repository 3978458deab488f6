// The program's own strings, so that a test finds a button by its key.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../assets/i18n/zh-CN/", import.meta.url);
const lines = readdirSync(folder).flatMap((file) => readFileSync(new URL(file, folder), "utf8").split("\n"));
const strings = new Map(lines.map((line) => line.split(" = ")));

export function tr(key) {
  if (!strings.get(key)) {
    throw new Error(`no string has the key ${key}`);
  }
  return strings.get(key);
}
