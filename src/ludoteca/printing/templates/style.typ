// The print data, the colours and the small pieces that all templates share.

#let job = json("print_data.json")
#let words = job.words
#let saving = job.layout.ink_saving

#let colours(group) = job.colours.at(group).pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let (inks, hues, tints) = ("inks", "hues", "tints").map(colours)
#let (ink, soft-ink, accent) = (inks.ink, inks.soft-ink, inks.accent)

#let card-width = 63mm
#let card-height = 88mm
#let bleed = if job.layout.bleed { 3mm } else { 0mm }

// A ground that the ink-saving mode leaves white.
#let wash(paint) = if saving { white } else { paint }

// White on a colour, or when saving ink that colour on white.
#let solid(colour, body, shape: box, ..options) = shape(
  fill: wash(colour),
  ..if saving { (stroke: 0.6pt + colour) },
  ..options,
  text(fill: if saving { colour } else { white }, body),
)

#let picture(of, ..options) = image(job.files.at(of.picture), ..(fit: "contain") + options.named())
#let is-photo(of) = of.picture.ends-with(".jpg")
#let icon(of, size) = picture(of, width: size, height: size)

#let disc(size, body, ..options) = box(
  width: size,
  height: size,
  radius: 50%,
  ..options,
  place(center + horizon, body),
)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let row(items, gap: 1mm) = grid(columns: items.len(), column-gutter: gap, align: horizon, ..items)

// What measures is called inside one `context` of the caller's, and opens none of its own. A card is then
// plain content, which Typst lays out once for all its copies. So styles are passed, and not set.

// Shrinks what would be too wide or too tall.
#let squeezed(body, width, height: 1000mm) = {
  let size = measure(body)
  let factor = calc.min(1, width / calc.max(size.width, 1pt), height / calc.max(size.height, 1pt))
  if factor == 1 { body } else { scale(factor * 100%, reflow: true, box(width: size.width, body)) }
}

// In the largest letters, up to `size`, that let the body fit.
#let fitted(body, width, height, size) = {
  let excess(size) = measure(text(size, body), width: width).height / height
  // Running text takes room by the square of its size.
  while size > 1pt and excess(size) > 1 { size *= calc.min(0.96, calc.pow(excess(size), -0.4)) }
  block(width: width, text(size, body))
}

// Words from a sheet. One that is wider than `ems` times the size of its letters may break anywhere.
#let typed(string, ems) = {
  let breakable(word) = word.clusters().chunks(4).map(letters => box(letters.join())).join()
  let too-wide(word) = word.len() > ems and measure(text(10pt, weight: 600, word)).width > ems * 10pt
  let words(line) = line.split(" ").map(word => if too-wide(word) { breakable(word) } else { word }).join(" ")
  string.split("\n").map(words).join("\n")
}

// A name in a box. It shrinks by up to a quarter to keep its longest word whole.
#let name-box(string, width, height, size) = {
  let bold = text.with(weight: 600)
  let widest = calc.max(1pt, ..string.split(" ").dedup().map(word => measure(bold(size, word)).width))
  size *= calc.clamp(0.99 * width / widest, 0.75, 1)
  fitted(par(leading: 0.38em, bold(typed(string, width / size))), width, height, size)
}

#let bunting(width, flags) = {
  let step = width / flags
  let sag(x) = 0.45 * step * calc.sin(x / width * 180deg)
  let paints = ("#ef5b4c", "#ffd23f", "#3fb27f", "#ffffff", "#3d8fe0").map(rgb)
  for flag in range(flags) {
    let (from, to) = ((flag + 0.08) * step, (flag + 0.92) * step)
    let tip = ((from + to) / 2, sag((from + to) / 2) + 0.9 * step)
    place(top + left, polygon(fill: paints.at(calc.rem(flag, 5)), (from, sag(from)), (to, sag(to)), tip))
  }
}
