import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP_REM = 0.1;

interface Props {
  class: string;
  largest: number;
  children: ComponentChildren;
}

/** A box whose text is as large as fits, from `largest` rem down to 1 rem (24 px at 1080p). */
export function Fit({ class: name, largest, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    const overflows = (element: Element) => element.scrollHeight > element.clientHeight + 1;
    function fit() {
      for (let size = largest; size > 1 - STEP_REM / 2; size -= STEP_REM) {
        box.style.fontSize = `${size.toFixed(1)}rem`;
        if (![box, ...box.querySelectorAll(".card")].some(overflows)) return;
      }
    }
    fit();
    if (document.fonts.status === "loading") document.fonts.ready.then(fit);
  });
  return <div class={name} ref={ref}>{children}</div>;
}
