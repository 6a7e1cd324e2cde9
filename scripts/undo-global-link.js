// For `npm install --global GIT-URL`. npm prepares its temporary clone with a second `npm install`, which inherits
// --global and so replaces the package's folder with a link to that clone. This puts the folder back.
// Dependencies that had been unpacked there would be lost. That is why package.json bundles one small dependency:
// npm unpacks a package that has a bundle before any of the others.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

const { npm_config_cache: cache = "", npm_config_global_prefix: prefix = "", _PACOTE_NO_PREPARE_ } = process.env;
const here = realpathSync(".");
const isTemporaryClone = existsSync(cache) && here.startsWith(realpathSync(cache) + sep);

// "prepare" runs in the second npm, which still needs its link, and then again in the first.
if (isTemporaryClone && !_PACOTE_NO_PREPARE_) {
  for (const folder of ["lib/node_modules", "node_modules"]) {
    const place = join(prefix, folder, "linkdiff");
    if (!existsSync(place) || realpathSync(place) !== here) continue;
    unlinkSync(place);
    mkdirSync(place);
  }
}
