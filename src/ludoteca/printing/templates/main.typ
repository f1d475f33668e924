// The whole PDF: the cards, and then the extras.

#import "booklet.typ"
#import "card.typ": notice
#import "passages.typ": *
#import "sheets.typ": lay-out
#import "game.typ"

#set document(title: job.title + " · " + job.name, author: "Ludoteca", date: none)
// Fredoka's ligatures would be copied and searched as other letters.
#set text(font: job.typefaces, lang: job.layout.language, fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.5em)

#let (parts, backs) = job.layout

#let cards() = (
  job
    .counts
    .map(((id, count)) => {
      let card = job.faces.at(id)
      ((game.face(card), game.reverse(card)),) * count
    })
    .join()
)

#let reference() = job.reference.map(section => notice(section.title, size: 10.5pt, {
  passages(section, gap: 0.8em, own-line: true)
  if not section.numbered { block(above: 1.6em, game.legend) }
}))

#let credits() = (
  notice(words.credits, booklet.sentences(words.licences)),
  notice(job.title, booklet.sentences(words.whose)),
)

// Without backs, a card that is read on both sides is printed as two.
#let both-sides(card) = if backs { (card,) } else { card.map(side => (side, none)) }

#context {
  if parts != "extras" { lay-out(cards(), backs) }
  if parts != "cards" { lay-out(both-sides(reference()) * job.players + game.pieces(), backs) }
  // Whatever else is left out, a print service's file says whose the pictures are.
  if job.layout.bleed and job.is_last { lay-out(both-sides(credits()), backs) }
}
#if parts != "cards" { context if job.layout.bleed { booklet.on-cards() } else { booklet.on-pages() } }
