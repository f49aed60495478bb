export function Logo() {
  return (
    <div class="logo" role="img" aria-label="Hijinks">
      {[..."HIJINKS"].map((letter, at) => <span key={at}>{letter}</span>)}
    </div>
  );
}
