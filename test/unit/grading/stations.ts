// Stations that students write for part C, right and wrong.

function station(predict: string, update = ""): string {
  return `export default class {
  constructor(n, T) { Object.assign(this, { n, T, t: 1, totals: Array(n).fill(0), w: Array(n).fill(1) }); }
  hedge(eta) { const least = Math.min(...this.totals); return this.totals.map((x) => Math.exp(-eta * (x - least))); }
  rate(days) { return Math.sqrt(8 * Math.log(this.n) / days); }
  predict(f) {
    const mean = (w) => w.reduce((s, x, i) => s + x * f[i], 0) / w.reduce((s, x) => s + x);
    return ${predict};
  }
  update(f, y) { this.totals = this.totals.map((x, i) => x + (f[i] !== y)); ${update} this.t++; }
}`;
}

export const RIGHT = {
  tuned: station("mean(this.hedge(this.rate(this.T)))"),
  anytime: station("mean(this.hedge(this.rate(this.t)))"),
  doubling: station(
    "mean(this.hedge(this.rate(2 ** Math.floor(Math.log2(this.t)))))",
    "if ((this.t & (this.t + 1)) === 0) this.totals.fill(0);",
  ),
};

export const WRONG = {
  majority: station("Number(mean(this.hedge(Math.LN2)) >= 0.5)"),
  leader: station("f[this.totals.indexOf(Math.min(...this.totals))]"),
  halves: station("mean(this.hedge(Math.LN2))"),
  average: station("mean(this.w)"),
  inPlace: station("mean(this.w)", "this.w = this.w.map((x, i) => x * Math.exp(-this.rate(this.t) * (f[i] !== y)));"),
};
