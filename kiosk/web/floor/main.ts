// Checks the built TV page against the oldest browser that it must run on.
import { dirname, join } from "node:path";
import { ALLOWED } from "./allowed.ts";
import { apiFaults } from "./apis.ts";
import { cssFaults } from "./css.ts";
import { motionFaults } from "./motion.ts";
import { type Fault, FLOOR } from "./support.ts";
import { fallbackFaults, syntaxFaults } from "./syntax.ts";

function styleFaults(file: string): Fault[] {
  const css = Deno.readTextFileSync(file);
  return [...cssFaults(css, file), ...motionFaults(css, file)];
}

function withImports(sheet: string): string[] {
  const imports = [...Deno.readTextFileSync(sheet).matchAll(/@import "(\..+?)"/g)];
  return [sheet, ...imports.flatMap(([, path]) => withImports(join(dirname(sheet), path!)))];
}

Deno.chdir(new URL("../..", import.meta.url));

const page = Deno.readTextFileSync("static/tv.html");
const SCRIPT = page.match(/static\/tv\.\w+\.js/)![0];
const SHEET = page.match(/static\/tv\.\w+\.css/)![0];
const withoutHash = (where: string) => where.replace(/^static\/tv\.\w+/, "static/tv");

// Only the built sheet is judged, since esbuild lowers some CSS. Its sources say where to look.
const inSources = withImports("web/tv/main.css").flatMap(styleFaults);
const found = [
  ...syntaxFaults(Deno.readTextFileSync(SCRIPT), SCRIPT),
  ...fallbackFaults(Deno.readTextFileSync(SCRIPT), SCRIPT),
  ...apiFaults("web/tv/main.tsx"),
  ...apiFaults(SCRIPT),
  ...styleFaults(SHEET),
];

const allowed = Object.entries(ALLOWED).flatMap(([file, features]) =>
  features.map((feature) => ({ file, feature }))
);
const covers = ({ file, feature }: typeof allowed[number], fault: Fault) =>
  fault.feature === feature && withoutHash(fault.where).startsWith(file);

const complaints = new Set([
  ...found.filter((fault) => !allowed.some((use) => covers(use, fault)))
    .flatMap((fault) => [fault, ...inSources.filter(({ feature }) => feature === fault.feature)])
    .map(({ feature, where }) => `kiosk/${where}: ${feature}`),
  ...allowed.filter((use) => !found.some((fault) => covers(use, fault)))
    .map(({ file, feature }) => `kiosk/web/floor/allowed.ts: ${file} no longer uses ${feature}`),
]);
if (complaints.size) {
  console.error(`Too new for Chromium ${FLOOR}, or too slow for a Raspberry Pi:`);
  for (const complaint of complaints) console.error(`  ${complaint}`);
  Deno.exit(1);
}
console.log(`The TV page suits Chromium ${FLOOR}.`);
