import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Rises from the bottom, where the thumb already is. */
export function Sheet({ title, onClose, children }: Props) {
  return (
    <div
      class="backdrop"
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <section class="sheet" role="dialog" aria-label={title}>
        <h2>{title}</h2>
        <div class="sheet-body">{children}</div>
        <button type="button" class="small" data-testid="close" onClick={onClose}>Close</button>
      </section>
    </div>
  );
}
