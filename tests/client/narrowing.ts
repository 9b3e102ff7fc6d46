// Compiled against the types that openapi-typescript makes from the schema. An unused
// `@ts-expect-error` is itself an error, so this fails if the unions decay to `any`.

import type { components, paths } from "./schema";

type Shapes = components["schemas"];
type Update =
  paths["/api/v1/games/{id}/events"]["get"]["responses"][200]["content"]["application/json"];

export function describe({ events }: Update): string[] {
  return events.map((event) => {
    switch (event.type) {
      case "bid":
        // @ts-expect-error: only a claim has a hand
        event.hand;
        return `${event.seq}: seat ${event.seat} bids ${event.count} × ${event.face}`;
      case "reveal":
        return event.hands.map((hand) => hand.dice.join(" ")).join(", ");
      case "reroll":
        // @ts-expect-error: another seat's positions are null
        event.positions.length;
        return `${event.count} rerolled`;
      default:
        return event.at;
    }
  });
}

export function lives({ rules }: Shapes["Game"]): number {
  switch (rules.game) {
    case "standard":
      // @ts-expect-error: only the poker games have counters
      rules.counters;
      return rules.dice;
    case "poker_duel":
    case "one_set":
      return rules.counters;
  }
}

export const request: Shapes["NewGame"] = { bots: ["sharp"], rules: { ones: "plain" } };
// @ts-expect-error: there is no such level
export const typo: Shapes["NewGame"] = { bots: ["shrap"] };
