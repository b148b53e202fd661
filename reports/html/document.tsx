import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { GENERATED_MARK } from "../../model/text.ts";
import { Logo } from "./parts/masthead.tsx";

interface Page {
  title: string;
  head: ComponentChildren;
  body: ComponentChildren;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(renderToString(<Logo />))}`;

export function htmlDocument({ title, head, body }: Page): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={ICON} />
        {head}
      </head>
      <body>{body}</body>
    </html>
  );
  // Control characters would make the file binary to `grep` and `git`, and would act on a terminal that printed it.
  const html = renderToString(page).replace(/(?![\t\n])[^\P{Cc}\x7f-\x9f]/gu, "\ufffd");
  return `<!doctype html>\n<!-- ${GENERATED_MARK} -->\n${html}\n`;
}

/** The head of a page that stands alone. Its policy lets it load nothing, and run only the script with this hash. */
export function SealedHead({ css, scriptHash }: { css: string; scriptHash?: string }): VNode {
  const scripts = scriptHash ? `; script-src 'sha256-${scriptHash}'` : "";
  const policy = `default-src 'none'; base-uri 'none'; img-src data:; style-src 'unsafe-inline'${scripts}`;
  return (
    <>
      <meta http-equiv="Content-Security-Policy" content={policy} />
      <style dangerouslySetInnerHTML={{ __html: css }} />
    </>
  );
}
