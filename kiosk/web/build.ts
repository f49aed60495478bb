// Bundles the pages into ../static, with the licences of everything bundled.
import * as esbuild from "esbuild";

const OUT = "../static";
const PAGES = ["decks", "phone", "reference", "tv"];

await Deno.mkdir(OUT, { recursive: true });
for await (const old of Deno.readDir(OUT)) await Deno.remove(`${OUT}/${old.name}`);

const { metafile } = await esbuild.build({
  entryPoints: PAGES.flatMap((page) => [
    { in: `${page}/main.tsx`, out: page },
    { in: `${page}/main.css`, out: page },
  ]),
  outdir: OUT,
  bundle: true,
  minify: true,
  metafile: true,
  // A TV from 2020, and the oldest iPhone that we support.
  target: ["chrome68", "ios15"],
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".woff": "file", ".woff2": "file" },
});
await esbuild.stop();

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const folders = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(packageFolder)?.[0] ?? []),
);
const licences = [...folders].sort().map((folder) =>
  `${folder.split("node_modules/").pop()}\n\n${Deno.readTextFileSync(`${folder}/LICENSE`)}`
);
await Deno.writeTextFile(`${OUT}/licences.txt`, licences.join(`\n${"=".repeat(72)}\n`));

await Deno.copyFile("shared/icon.svg", `${OUT}/icon.svg`);
for (const page of PAGES) {
  // Written, not copied, so that make sees when the build ran.
  await Deno.writeFile(`${OUT}/${page}.html`, await Deno.readFile(`${page}/index.html`));
}
