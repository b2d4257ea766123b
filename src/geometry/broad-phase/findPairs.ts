/**
 * Visits each pair of boxes that touch or overlap, once.
 * `bounds` holds minX, minY, maxX and maxY for each box.
 */
export function findPairs(bounds: Float64Array, visit: (i: number, j: number) => void): void {
  const order = Array.from({ length: bounds.length / 4 }, (_, index) => index);
  order.sort((i, j) => bounds[4 * i] - bounds[4 * j]);
  for (let first = 0; first < order.length; first++) {
    const i = order[first];
    for (let second = first + 1; second < order.length; second++) {
      const j = order[second];
      if (bounds[4 * j] > bounds[4 * i + 2]) break;
      if (bounds[4 * j + 1] <= bounds[4 * i + 3] && bounds[4 * j + 3] >= bounds[4 * i + 1]) {
        visit(i, j);
      }
    }
  }
}
