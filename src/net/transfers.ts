// A client's end of the relay's transfers: bytes of any length, a few pieces at a time.
import { type Cargo, type ClientMessage, LIMITS, packPiece, type Piece } from '../../bin/relay/wire.js';

interface Outgoing {
  /** Undefined while they are being made. */
  bytes?: Uint8Array;
  sent: number;
  confirmed: number;
}

interface Incoming {
  cargo: Cargo;
  pieces: Uint8Array<ArrayBuffer>[];
}

export interface Arrival {
  cargo: Cargo;
  bytes: Uint8Array;
  /** False once the transfer has been cancelled. */
  isWanted(): boolean;
  /** Tells the relay that the bytes have passed their checks. */
  accept(): void;
}

export class Transfers {
  private readonly outgoing = new Map<number, Outgoing>();
  private readonly incoming = new Map<number, Incoming>();

  constructor(
    private readonly send: (message: ClientMessage | Uint8Array<ArrayBuffer>) => void,
    private readonly onArrival: (arrival: Arrival) => void,
  ) {}

  async give(transfer: number, bytes: Promise<Uint8Array>): Promise<void> {
    const outgoing: Outgoing = { sent: 0, confirmed: 0 };
    this.outgoing.set(transfer, outgoing);
    outgoing.bytes = await bytes;
    if (this.outgoing.get(transfer) === outgoing) this.sendPieces(transfer, outgoing);
  }

  confirm(transfer: number): void {
    const outgoing = this.outgoing.get(transfer);
    if (!outgoing) return;
    outgoing.confirmed++;
    this.sendPieces(transfer, outgoing);
  }

  expect(transfer: number, cargo: Cargo): void {
    this.incoming.set(transfer, { cargo, pieces: [] });
  }

  async receive({ transfer, isLast, bytes: piece }: Piece): Promise<void> {
    const incoming = this.incoming.get(transfer);
    if (!incoming) return;
    incoming.pieces.push(new Uint8Array(piece));
    if (!isLast) return this.send({ type: 'got', transfer });
    const bytes = new Uint8Array(await new Blob(incoming.pieces).arrayBuffer());
    this.onArrival({
      cargo: incoming.cargo,
      bytes,
      isWanted: () => this.incoming.get(transfer) === incoming,
      accept: () => this.incoming.delete(transfer) && this.send({ type: 'got', transfer }),
    });
  }

  /** Returns what was expected from it, if anything. */
  cancel(transfer: number): Cargo | undefined {
    const cargo = this.incoming.get(transfer)?.cargo;
    this.incoming.delete(transfer);
    this.outgoing.delete(transfer);
    return cargo;
  }

  cancelAll(): void {
    this.incoming.clear();
    this.outgoing.clear();
  }

  private sendPieces(transfer: number, outgoing: Outgoing): void {
    while (outgoing.bytes && outgoing.sent - outgoing.confirmed < LIMITS.piecesInFlight) {
      const start = outgoing.sent++ * LIMITS.pieceBytes;
      const isLast = start + LIMITS.pieceBytes >= outgoing.bytes.length;
      this.send(packPiece({ transfer, isLast, bytes: outgoing.bytes.subarray(start, start + LIMITS.pieceBytes) }));
      if (isLast) return void this.outgoing.delete(transfer);
    }
  }
}
