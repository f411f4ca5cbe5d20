import "./styles/index.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { restoreSession } from "./api/session.ts";
import { loadLoginMethods } from "./features/auth/methods.ts";
import { followPlayersDuels } from "./features/duel/inbox.ts";
import { prepareForNoSignal } from "./features/offline/start.ts";
import { loadMessages } from "./i18n/index.ts";
import { loadVariants } from "./play/variants.ts";
import { reloadForMissingScript } from "./ui/lazy.tsx";

restoreSession();
followPlayersDuels();
loadLoginMethods();
loadVariants();
prepareForNoSignal();
loadMessages().then(
  () => render(<App />, document.getElementById("app") ?? document.body),
  reloadForMissingScript,
);
