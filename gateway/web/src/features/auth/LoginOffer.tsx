import type { VNode } from "preact";
import { user } from "../../api/session.ts";
import { t } from "../../i18n/index.ts";
import { withParam } from "../../router.ts";

/** For a screen that is open to anybody. It leads to the form, and back to the screen. */
export function LoginOffer(): VNode | null {
  if (user.value) return null;
  return (
    <p class="muted small centred">
      <a href={withParam("login", "1")}>{t().auth.haveAccount}</a>
    </p>
  );
}
