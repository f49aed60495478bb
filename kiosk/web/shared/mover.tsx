// The movers. Each has a shape of its own, so that colour is never the only clue.

type Look = [colour: string, outline: string, eyesAt: number];

const AUDIENCE: Look = ["#cfc6e6", "M50 14a36 36 0 1 0 .1 0Z", 46];

const LOOKS: Record<string, Look> = {
  blob: ["#4fe0b5", "M50 12C76 12 80 40 84 58S98 90 76 90H24C2 90 12 76 16 58S24 12 50 12Z", 46],
  star: ["#ffc93c", "M50 5 65 32 95 38 74 61 79 92 50 79 21 92 26 61 5 38 35 32Z", 49],
  robot: ["#9db8ff", "M44 8H56V24H82V44H92V66H82V90H18V66H8V44H18V24H44Z", 50],
  cat: ["#ff9a4d", "M14 10 38 28H62L86 10 90 58C90 98 10 98 10 58Z", 52],
  ghost: ["#ffffff", "M16 92V44C16-2 84-2 84 44V92L67 80 50 92 33 80Z", 42],
  cactus: [
    "#8bdc4a",
    "M29 92V70C12 70 6 62 6 38H19C19 52 22 55 29 55V28C29 0 71 0 71 28V48C78 48 81 44 81 28H94C94 56 88 63 71 63V92Z",
    36,
  ],
  toadstool: ["#ff6b6b", "M6 62C6-6 94-6 94 62H66L70 92H30L34 62Z", 36],
  rocket: ["#5fd8ff", "M50 4C74 22 78 46 74 64L92 92 64 84H36L8 92 26 64C22 46 26 22 50 4Z", 46],
  cloud: ["#d9b8ff", "M24 84C0 84 0 48 20 46 16 14 56 6 66 32 98 28 106 84 76 84Z", 52],
  fish: ["#2fb7c9", "M4 52C20 10 66 10 80 42L96 24V80L80 62C66 94 20 94 4 52Z", 46],
  egg: ["#ffe9b8", "M50 6C72 6 86 42 86 60 86 104 14 104 14 60 14 42 28 6 50 6Z", 50],
  heart: ["#ff8fd0", "M50 92C-24 44 18-12 50 26 82-12 124 44 50 92Z", 44],
};

/** For use inside another SVG. It fills a square of 100. */
export function MoverShape({ mover }: { mover: string | null | undefined }) {
  const [colour, outline, eyes] = LOOKS[mover ?? ""] ?? AUDIENCE;
  return (
    <g stroke="#241046" stroke-linejoin="round" stroke-linecap="round">
      <path d={outline} fill={colour} stroke-width="6" />
      {[39, 61].map((x) => (
        <g key={x}>
          <circle cx={x} cy={eyes} r="9" fill="#fff" stroke-width="3" />
          <circle cx={x + 1} cy={eyes + 1} r="4" fill="#241046" stroke="none" />
        </g>
      ))}
      <path d={`M43 ${eyes + 15}q7 7 14 0`} fill="none" stroke-width="4" />
    </g>
  );
}

export function Mover({ mover }: { mover: string | null | undefined }) {
  return (
    <svg class="mover" viewBox="0 0 100 100" aria-hidden="true">
      <MoverShape mover={mover} />
    </svg>
  );
}
