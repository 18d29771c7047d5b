import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type ServerMessage } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { throwIfAborted } from "@/core/platform/abort";
import { linkTo, route } from "@/core/router";
import { seekersSecret, ticketFor } from "@/model/seats";
import { settings } from "@/model/settings";
import { useAsync } from "@/ui/useAsync";
import { timeName } from "@/widgets/clock/names";
import { rulesName } from "@/widgets/rules/names";
import { Connection } from "./Connection";
import { mentionRefusal } from "./LiveGame";
import { Notice } from "./Notice";

/** Waits in the queue for the rules and clock in the address, and gives their names. */
async function seek(query: URLSearchParams, left: AbortSignal, onReplaced: () => void): Promise<string> {
  const [minutes, increment = 0] = query.get("time")?.split("+").map(Number) ?? [];
  const time = minutes ? { minutes, increment } : null;
  const [rules, secret] = await Promise.all([call("rules", query.get("rules")), seekersSecret()]);
  throwIfAborted(left);
  const onMessage = async (message: ServerMessage): Promise<void> => {
    if (message.type === "refused" && message.why === "replaced") {
      connection.close();
      onReplaced();
    } else if (message.type === "refused") mentionRefusal(message);
    if (message.type !== "paired") return;
    connection.close();
    await ticketFor(message.id, secret, message.side);
    location.replace(linkTo("online", { id: message.id }));
  };
  const connection = new Connection("api/pairing", {
    greeting: () => ({ type: "seek", secret, name: settings.peek().name, rules: rules.text, time }),
    onMessage,
    onDrop: () => {},
    isUrgent: () => false,
  });
  left.addEventListener("abort", () => connection.close());
  return `${rulesName(rules)} · ${timeName(time)}`;
}

function Seeking({ query }: { query: URLSearchParams }): VNode {
  const [replaced, replace] = useState<URLSearchParams>();
  const terms = useAsync((left) => seek(query, left, () => replace(query)), [query]);
  if (replaced === query) return <Notice id="online-replaced" />;
  return (
    <Notice id="online-seeking" waiting>
      <p>{terms}</p>
    </Notice>
  );
}

export default function PairingScreen(): VNode | null {
  const { screen, query } = route.value;
  if (screen !== "pairing") return null;
  return hasServer() ? <Seeking query={query} /> : <Notice id="online-no-server" />;
}
