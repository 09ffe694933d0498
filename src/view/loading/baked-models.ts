/** Runs the steps that are left, at once. */
export function finish<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** What is baked from the models of a list of things: ahead of time and in steps if it can be, or else when asked for. */
export class BakedModels<Thing extends { readonly model: string }, Baked> {
  /** By index in `things`. */
  private readonly baked: (Baked | undefined)[];
  private readonly underWay = new Map<number, Generator<void, Baked>>();

  constructor(
    readonly things: readonly Thing[],
    private readonly bakeOne: (thing: Thing) => Generator<void, Baked>,
    private readonly onChange: () => void,
  ) {
    this.baked = things.map(() => undefined);
  }

  listBaked(): Baked[] {
    return this.baked.filter((baked) => baked !== undefined);
  }

  isBaked(index: number): boolean {
    return this.baked[index] !== undefined;
  }

  /** One that is not baked yet is baked now, which can cost a frame. */
  at(index: number): Baked {
    return this.baked[index] ?? finish(this.bakeAt(index));
  }

  /** Callers share the steps of one bake, so any of them may be abandoned. */
  *bakeAt(index: number): Generator<void, Baked> {
    while (this.baked[index] === undefined) {
      const steps = this.underWay.get(index) ?? this.bakeOne(this.things[index]);
      this.underWay.set(index, steps);
      const step = steps.next();
      if (step.done) {
        this.baked[index] = step.value;
        this.underWay.delete(index);
        this.onChange();
      } else yield;
    }
    return this.baked[index];
  }

  *bake(models: ReadonlySet<string>): Generator<void> {
    for (const [index, { model }] of this.things.entries()) if (models.has(model)) yield* this.bakeAt(index);
  }

  /** Forgets the others. Their owner frees what the driver holds of them. */
  keepOnly(models: ReadonlySet<string>): void {
    for (const [index, { model }] of this.things.entries()) {
      if (models.has(model)) continue;
      this.baked[index] = undefined;
      this.underWay.delete(index);
    }
    this.onChange();
  }
}
