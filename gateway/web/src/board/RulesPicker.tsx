import type { VNode } from "preact";
import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import { t } from "../i18n/index.ts";
import { distinctRules, rulesLabel, rulesQuery } from "../play/rules.ts";
import { navigate } from "../router.ts";
import { Dropdown } from "../ui/forms.tsx";

/** Chooses the rules that a screen reports on, and puts them in its address. */
export function RulesPicker({ rules, choices }: { rules: Rules; choices: Rules[] }): VNode {
  return (
    <div class="picker">
      <Dropdown
        label={t().rules.title}
        value={rulesQuery(rules)}
        options={distinctRules([...choices, rules]).map((one) => [
          rulesQuery(one),
          rulesLabel(one),
        ])}
        onChange={(query) => navigate(`?${query}`)}
      />
    </div>
  );
}
