// The seat that this phone holds at each table, kept across reloads.

export interface Seat {
  code: string;
  token: string;
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    // A browser that blocks storage can still play, until it reloads.
    return undefined;
  }
}

const keyOf = (code: string) => `hijinks.v1.token.${code}`;

export function recallSeat(code: string | undefined): Seat | undefined {
  const token = code && withStorage((storage) => storage.getItem(keyOf(code)));
  return code && token ? { code, token } : undefined;
}

export function rememberSeat(seat: Seat) {
  withStorage((storage) => storage.setItem(keyOf(seat.code), seat.token));
}

export function forgetSeat(seat: Seat) {
  withStorage((storage) => storage.removeItem(keyOf(seat.code)));
}
