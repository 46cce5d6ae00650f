import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../src/holeinone/web/static/js/", import.meta.url);
/** Each imports only from itself and from those after it. Biome forbids cycles within one. */
const LAYERS = [
  ...["main.js", "activities", "screens", "table", "games", "engine", "device", "backend"],
  ...["navigation", "ui", "text", "record", "rules", "settings.js", "signal.js", "refusal.js"],
];
const FILES = readdirSync(ROOT, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".js"));

const source = (file) => readFileSync(new URL(file, ROOT), "utf8");
const depth = (file) => LAYERS.indexOf(file.split("/")[0]);
const imports = (file) =>
  [...source(file).matchAll(/^(?:import|export) (?:[^;"]* from )?"([^"]+)";/gm)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );

test("every file is in a layer, and imports point down", () => {
  assert.deepEqual(
    FILES.filter((file) => depth(file) < 0),
    [],
  );
  const edges = FILES.flatMap((file) => imports(file).map((target) => [file, target]));
  assert.ok(edges.length > 200);
  assert.deepEqual(
    edges.filter(([file, target]) => depth(target) < depth(file)),
    [],
  );
});

test("only the backend knows a URL, but for the files of the engine and the service worker", () => {
  const layersWith = (pattern) => [
    ...new Set(FILES.filter((file) => pattern.test(source(file))).map((f) => f.split("/")[0])),
  ];
  assert.deepEqual(layersWith(/["`/]api\//), ["backend"]);
  assert.deepEqual(layersWith(/\bfetch\(/).sort(), ["backend", "device", "engine"]);
});

test("the engine imports nothing of the page but its rules", () => {
  const used = FILES.filter((file) => file.startsWith("engine/")).flatMap(imports);
  assert.deepEqual(
    used.filter((file) => !/^(engine|rules|refusal)\b/.test(file)),
    [],
  );
});

test("the table knows nothing of its host", () => {
  const used = FILES.filter((file) => file.startsWith("table/")).flatMap(imports);
  assert.deepEqual(
    used.filter((file) => /^(games|backend|navigation)\//.test(file)),
    [],
  );
});
