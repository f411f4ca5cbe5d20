import type { VNode } from "preact";
import { Failure, required } from "../../api/failure.ts";
import { beginSession, user } from "../../api/session.ts";
import { t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { confirm } from "../../ui/Confirm.tsx";
import { Field, Form, placeFailure } from "../../ui/forms.tsx";
import { useAction } from "../../ui/hooks.ts";
import { notify } from "../../ui/Notices.tsx";
import { shownName, withName } from "../../ui/names.tsx";
import { Problem } from "../../ui/Page.tsx";
import { logIn, signUp } from "./calls.ts";

export type Tab = "login" | "signup";
const TABS: Tab[] = ["login", "signup"];

const FIELD_BY_REASON = {
  INVALID_USERNAME: "username",
  USERNAME_TAKEN: "username",
  ACCOUNT_DISABLED: "username",
  INVALID_PASSWORD: "password",
  INVALID_CREDENTIALS: "password",
};

async function authenticate(
  tab: Tab,
  username: string,
  password: string,
  signal: AbortSignal,
): Promise<void> {
  if (!username) throw new Failure("REQUIRED", { field: "username" });
  if (!password) throw new Failure("REQUIRED", { field: "password" });
  const isGuest = Boolean(user.value?.guest);
  if (tab === "login") {
    if (isGuest && !(await confirm(t().auth.leaveGuest))) return;
    await beginSession(await logIn({ username, password }, signal));
    return;
  }
  const login = await signUp({ username, password }, isGuest, signal);
  await beginSession(login);
  notify(withName(t().auth.signedUp, shownName(required(login.user))));
}

function Credentials({ tab }: { tab: Tab }): VNode {
  const text = t().auth;
  const action = useAction();
  const failures = placeFailure(action.failure, FIELD_BY_REASON);
  const isNew = tab === "signup";
  return (
    <Form
      action={action}
      onSubmit={(field, signal) =>
        authenticate(tab, field("username").trim(), field("password"), signal)
      }
    >
      <Field
        name="username"
        label={text.username}
        autocomplete="username"
        hint={isNew ? text.usernameHint : undefined}
        failure={failures.username}
      />
      <Field
        name="password"
        label={text.password}
        autocomplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? text.passwordHint : undefined}
        failure={failures.password}
      />
      <Problem failure={failures.form} />
      <Button kind="primary" busy={action.busy}>
        {text[tab]}
      </Button>
    </Form>
  );
}

export function AuthTabs({ tab, onSelect }: { tab: Tab; onSelect(tab: Tab): void }): VNode {
  function selectByArrow(event: KeyboardEvent): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const other = tab === "login" ? "signup" : "login";
    onSelect(other);
    document.getElementById(`tab-${other}`)?.focus();
  }
  return (
    <div class="stack">
      <div class="tabs" role="tablist" aria-label={t().screens.account}>
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === tab}
            aria-controls="credentials"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onSelect(name)}
            onKeyDown={selectByArrow}
          >
            {t().auth[name]}
          </button>
        ))}
      </div>
      <div role="tabpanel" id="credentials" aria-labelledby={`tab-${tab}`}>
        <Credentials key={tab} tab={tab} />
      </div>
    </div>
  );
}
