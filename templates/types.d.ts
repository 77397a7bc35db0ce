// What src/replay/page/mod.rs writes into the page.

export type Spot = [row: number, column: number];
export type Item = Spot | number;
export type Form = "chain" | "row" | "stack";

export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Step {
  clock: string;
  caption: string;
  counts: number[];
  focus: Spot;
  tiles: [Spot, sprite: number | null][];
  marks: [Spot, sprite: number][];
  added: [strip: number, place: number, Item][];
  struck: [strip: number, place: number][];
  flags: number[];
}

export interface Packed {
  shapes: string[][];
  moves: number[][];
  order: number[];
}

export interface Scene {
  board: Area;
  floor: "checks" | "lanes" | "plain";
  forms: Form[];
  glyphs: string[];
  steps: Packed;
}

export interface Replay {
  extent: Area;
  events: number[];
  /** The sprites of the kinds of event, the rarest first. */
  kinds: number[];
  difference: number | null;
  /** The step that the learner's answer names. */
  named: number | null;
  scenes: Scene[];
}

// What src/report/stepper.rs writes into the page.

export interface Shown {
  /** For a grid, what is not drawn of it. */
  text: string;
  grid?: string[][];
}

/** A place in the trace's `steps`, and the step of the true scene that the program has come to. */
export interface Moment {
  place: number;
  scene: number;
}

export interface Trace {
  lines: string[];
  steps: { number: number; line: number; caption: string; values: [name: string, value: number][]; printed: number | null }[];
  /** In pieces. A step's `printed` says how many are out, where that is known. */
  output: string[];
  /** What a cell holds that nothing has written to. */
  blanks: string[];
  moments: Moment[];
  divergence: Moment | null;
  values: Shown[];
  /** The place in `steps` of each pass's end. */
  passes: number[];
  suspects: number[];
}
