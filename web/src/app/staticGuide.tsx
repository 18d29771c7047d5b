/** The guide as a page with no script. The build calls this. */
import { renderToStaticMarkup } from "preact-render-to-string";
import { t } from "@/core/i18n";
import { Guide } from "@/features/guide/Guide";
import { Icon } from "@/ui/Icon";

export function fill(html: string): string {
  const head = (
    <>
      <title>{`${t("guide")} · ${t("app-name")}`}</title>
      <meta name="description" content={t("guide.about")} />
    </>
  );
  const body = (
    <>
      <header class="header">
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width="28" height="28" />
          {t("app-name")}
        </a>
        <a class="button header-new" href="./">
          <Icon name="play" /> {t("screen-play")}
        </a>
      </header>
      <main>
        <Guide linkToPart={(part) => `#${part}`} lessons="./#/learn" />
      </main>
    </>
  );
  return html
    .replace("<!--head-->", () => renderToStaticMarkup(head))
    .replace("<!--body-->", () => renderToStaticMarkup(body));
}
