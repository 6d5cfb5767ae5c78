// A decision of 25 cards that repeats points in new words, contradicts itself and argues one side. Model-written.
import type { App } from "./app.ts";

export const DECISION = [
  "Should we move the practice to the new health centre?",
  "Patients in wheelchairs can't get up our front steps",
  "The roof here leaks every winter and the repairs never end",
  "We have no room for a third dentist",
  "There is a car park with forty spaces",
  "Our lease runs out next March",
  "The new building has a lift and level doors, so disabled patients can get in",
  "We spent 9,000 patching up this old building last year",
  "The doctors next door would send us referrals",
  "Two surgeries is all this house can hold, so we cannot grow",
  "People arrive late because they can't find anywhere to park",
  "Older people with walking frames struggle with the stairs here",
  "Get a quote for moving the X-ray unit",
  "Being beside the GPs would bring in new patients",
  "Maintenance on this place is a money pit",
  "The waiting list is four months long and we have no space to add a chair",
  "The bus stops right outside the centre",
  "Parking is the main complaint in our reviews",
  "We are tied into this lease for another four years",
  "Access for anyone with poor mobility would be far better there",
  "Something in this building breaks every month and we pay for it",
  "Four treatment rooms would let us expand",
  "Ask the council about signs",
  "Family doctors down the corridor means a steady stream of referrals",
  "A parent with a pram has to be helped up the steps",
];

/** A model's reply to Review, where card `c1` is the question. */
export function review(): string {
  const point = (name: string, side: string, ...places: number[]) => ({
    name,
    side,
    cards: places.map((place) => `c${place + 1}`),
  });
  return JSON.stringify({
    points: [
      point("Everyone could get in", "for", 1, 6, 11, 19, 24),
      point("This building costs too much to keep up", "for", 2, 7, 14, 20),
      point("There would be room to grow", "for", 3, 9, 15, 21),
      point("Patients could park", "for", 4, 10, 17),
      point("Doctors would refer patients", "for", 8, 13, 23),
      point("A bus stops there", "for", 16),
      point("The lease ends in March", "none", 5),
      point("The lease has four years to run", "none", 18),
      point("Price the X-ray move", "none", 12),
      point("Ask about signs", "none", 22),
    ],
    tensions: [{ cards: ["c6", "c19"], why: "The lease cannot end in March and run four more years" }],
    assumptions: [{ card: "c9", test: "Ask two of the doctors where they refer now" }],
    missing: ["What the rent at the centre would be"],
  });
}

/** Sorts two of the open board's points, and records a choice. */
export async function decide(app: App): Promise<void> {
  const first = (testId: string) => app.page.getByTestId(testId).first();
  await app.command("decide");
  await first("sort-for").click();
  await first("sort-against").click();
  await first("choose-option").check();
  await first("decision-words").fill("It is the cheaper bet");
  await first("record-decision").click();
}
