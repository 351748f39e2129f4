import { type Point, YARD } from "./geometry";

const [SMALLEST, LARGEST] = [0.03, 1.6];
/** Under this scale a hex is too small to tap, or to read. */
const LEGIBLE = 0.3;

/** Pans and zooms by setting one transform, so that nothing is rendered again. */
export class Camera {
  private x = 0;
  private y = 0;
  private scale = 0.44;

  constructor(
    private readonly frame: HTMLElement,
    private readonly world: SVGGElement,
  ) {}

  private get middle(): Point {
    return [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
  }

  /** From a pointer event's place to the frame's. */
  inFrame({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  inWorld([x, y]: Point): Point {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  inUnits([right, down]: Point): Point {
    return [right / this.scale, down / this.scale];
  }

  pan(right: number, down: number) {
    this.x += right;
    this.y += down;
    this.world.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
    this.frame.classList.toggle("far", this.scale < LEGIBLE / 2);
  }

  zoom(factor: number, [x, y] = this.middle) {
    const scale = Math.min(Math.max(this.scale * factor, SMALLEST), LARGEST);
    const grown = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * grown, (this.y - y) * grown);
  }

  centerOn([x, y]: Point) {
    const [middleX, middleY] = this.middle;
    this.pan(middleX - x * this.scale - this.x, middleY - y * this.scale - this.y);
  }

  /** Brings a point into sight, if it is not. */
  reveal([x, y]: Point) {
    const [[left, top], [width, height]] = [this.inWorld([0, 0]), this.middle];
    const [right, bottom] = this.inWorld([2 * width, 2 * height]);
    const margin = YARD / 2;
    const isInside =
      x > left + margin && x < right - margin && y > top + margin && y < bottom - margin;
    if (!isInside) this.centerOn([x, y]);
  }

  /** Shows it all. With a `focus`, it stays legible, and shows that if it cannot show it all. */
  fit([width, height]: Point, focus?: Point) {
    const [middleX, middleY] = this.middle;
    const whole = Math.min((1.94 * middleX) / width, (1.94 * middleY) / height, 0.7);
    const closer = focus && whole < LEGIBLE;
    this.scale = closer ? 0.44 : Math.max(whole, SMALLEST / 3);
    this.centerOn(closer ? focus : [width / 2, height / 2]);
  }
}
