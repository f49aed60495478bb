import { useState } from "preact/hooks";
import { call, codeInAddress, type Refused } from "../shared/hub.ts";
import { Logo } from "../shared/logo.tsx";
import { recallSeat, type Seat } from "./seat.ts";

export function Join({ notice, onJoined }: { notice: string; onJoined: (seat: Seat) => void }) {
  const [typedCode, setTypedCode] = useState(codeInAddress() ?? "");
  const [asksForCode, setAsksForCode] = useState(!codeInAddress());
  const [name, setName] = useState("");
  const [problem, setProblem] = useState(notice);
  const [busy, setBusy] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    const code = typedCode.trim().toUpperCase();
    const held = recallSeat(code);
    if (held) return onJoined(held);
    setBusy(true);
    try {
      const path = `/tables/${encodeURIComponent(code)}/players`;
      const { token } = await call<{ token: string }>(path, { name });
      onJoined({ code, token });
    } catch (error) {
      const { message, status } = error as Refused;
      setProblem(message.replace(/^name:/, "Your name"));
      if (status === 404) setAsksForCode(true);
      setBusy(false);
    }
  }

  return (
    <form class="join" onSubmit={submit}>
      <Logo />
      {asksForCode && (
        <label>
          The code on the TV
          <input
            data-testid="join-code"
            class="code"
            value={typedCode}
            onInput={(event) => setTypedCode(event.currentTarget.value)}
            required
            pattern="\s*[A-Za-z]+\s*"
            autocapitalize="characters"
            autocomplete="off"
          />
        </label>
      )}
      <label>
        What shall we call you?
        <input
          data-testid="join-name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          required
          autofocus={!asksForCode}
          autocomplete="off"
          enterkeyhint="go"
        />
      </label>
      {problem && <p class="problem" role="alert">{problem}</p>}
      <button type="submit" class="big" data-testid="join-submit" disabled={busy}>Join</button>
    </form>
  );
}
