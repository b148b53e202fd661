// Lets Node load the sources. Sucrase keeps every line in its place, so a stack needs no source map, and unlike tsx it
// adds no call to each closure, which slows the engines by a tenth.
import { transform } from "sucrase";

export async function load(url, context, nextLoad) {
  if (!/\.tsx?$/.test(url)) return nextLoad(url, context);
  const { source } = await nextLoad(url, { ...context, format: "module" });
  const { code } = transform(String(source), {
    filePath: url,
    transforms: url.endsWith("x") ? ["typescript", "jsx"] : ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
    jsxRuntime: "automatic",
    jsxImportSource: "preact",
    production: true,
  });
  return { format: "module", source: code };
}
