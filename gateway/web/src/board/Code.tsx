import type { VNode } from "preact";
import type { Rules } from "../gen/bullscows/game/v1/rules_pb.ts";
import { lookUpSymbol, spokenCode } from "../play/variants.ts";

/** Black or white, whichever has more contrast with a `#rrggbb` colour. */
function inkOn(color: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = Number.parseInt(color.slice(1 + channel * 2, 3 + channel * 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > 0.179 ? "#000" : "#fff";
}

/** One symbol: a digit or letter, a lettered peg of colour, or a picture. */
export function Face({ rules, symbol }: { rules: Rules; symbol: string }): VNode {
  const { color, svgPath } = lookUpSymbol(rules, symbol) ?? {};
  if (svgPath) {
    return (
      <svg class={`picture picture-${symbol}`} viewBox="0 0 24 24" aria-hidden="true">
        <path d={svgPath} fill-rule="evenodd" />
      </svg>
    );
  }
  if (!color) return <span>{symbol}</span>;
  return (
    <span class="peg" style={{ backgroundColor: color, color: inkOn(color) }}>
      {symbol}
    </span>
  );
}

interface CodeProps {
  rules: Rules;
  code: string;
  /** More classes for a tile, such as those of the player's notes. */
  look?(symbol: string, position: number): string;
  size?: "small" | "large";
}

export function Code({ rules, code, look, size }: CodeProps): VNode {
  return (
    <span class={`code ${size ?? ""}`} role="img" aria-label={spokenCode(rules, code)}>
      {[...code].map((symbol, position) => (
        <span key={position} class={`tile ${look?.(symbol, position) ?? ""}`}>
          <Face rules={rules} symbol={symbol} />
        </span>
      ))}
    </span>
  );
}
