import type { Unused } from "./nowhere";
type Grid<T = number> = readonly (readonly T[])[];
type Pick2<T> = T extends Array<infer U> ? U | null : keyof typeof Math;
type Step =
  | [row: number, column?: number]
  | { kind: "stay"; go(): void }
  | ((a: number, ...rest: Array<Array<number>>) => -1);
interface Queue<T> extends Iterable<T> {
  pop(): T | undefined;
}
declare const outside: number;
const enum Way { Down, Right = 5, Up }

abstract class Base<T extends { size: number }> {
  protected static readonly LIMIT: number = 2;
  abstract name(): string;
  [key: string]: unknown;
}
class Box extends Base<{ size: 1 }> implements Named, Other<number> {
  private items!: number[];
  declare later: string;
  label?: string;
  constructor(private readonly size: number, public other = size + 1, plain?: number) {
    super();
  }
  public override name<T>(this: Box, extra?: T): string { return `${this.size as number}${this.other}`; }
}
function first(a: string): string;
function first<T>(a: T[], b?: (x: T) => x is T): T;
function first(a: any, b?: any): any { return a[0]! }
const pair = <T,>(a: T, [b]: [T] = [a]): [T, T] => [a, b];
const rows: Array<Array<number>>= Array.from<unknown, number[]>({ length: 2 }, (): number[] => new Array<number>(2).fill(<number>1));
const memo = new Map<string, Map<number, number>>(), i = 1, n = 2;
let late!: number, flag: boolean = i < n, both = i < n && n > i;
late = flag ? (i) : n;
for (let j: number = 0; j < n; j++) late += (rows[j]![0] as unknown as number) >> 0;
try { null!.x } catch (e: unknown) { late++ }
export const type = { a: 1 } satisfies object, as = [1] as const;
console.log(Way.Up, Way[0], new Box(3).name(), first([7]), pair(2), rows, memo.size, late, flag, both, type.a, as, Box.LIMIT);
export { late };
export default interface Named {}
