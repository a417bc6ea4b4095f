"""What the coach says, in English. A `why_` is true by the rules, and an `ends_` is counted in playouts."""

from serai.core.commentary import CountingCatalogue

REMARKS = {
    "period": "Round {round}",
    "period_vote": "The vote",
    "why_dead_gap": (
        "Numbers must rise along a street, so after your move no card fits on {lots} any more. Only a bonus can put a"
        " number there."
    ),
    "why_short_gap": (
        "Your move leaves {count} empty lots on {lots}, but only {numbers} of the cards' numbers {numbers|fits|fit} "
        "there. At least {dead} of those lots will stay empty without a bonus."
    ),
    "why_tight_gap": (
        "Your move leaves {count} {count|lot|lots} hard to fill: {lots}. Only a card numbered {numbers} fits there, "
        "and that is just {cards} of the {deck} cards."
    ),
    "why_refused": "You write no number, though a bonus could have changed one to fit.",
    "why_hard_lot": "The better move fills {lot} while it can. Only {cards} of the {deck} cards fit there.",
    "why_golf_ends": (
        "In street A your number skips a hole, which ends the golf course on that side. You lose {count} "
        "{count|hole|holes} for good."
    ),
    "why_golf_hole": (
        "The better move circles the golf hole on {lot}, and scores {points} more {points|point|points} for golf at "
        "once."
    ),
    "why_star_wasted": (
        "You fill the star lot {lot} without staging a show, so that star is lost. Keep star lots for pairs with the "
        "Show effect."
    ),
    "why_show": "The better move writes on the star lot {lot} and stages a show, which adds {points} to your score.",
    "why_large_hotel": (
        "The better move fills the last lot of avenue {avenue}, and so builds its large hotel, worth {points}."
    ),
    "why_small_hotel": (
        "The better move fills the last lot of avenue {avenue}, and so builds a small hotel, worth {points}."
    ),
    "why_near_hotel": (
        "After the better move you need only {lot} for the large hotel on avenue {avenue}, which nobody has built yet."
    ),
    "why_race": (
        "You leave avenue {avenue} unfinished, and seat {seat} also lacks only one lot there. Whoever finishes in a "
        "later round gets only a small hotel."
    ),
    "why_streak_broken": (
        "Your number breaks your streak in street {street}, from {was} numbers to {length}. A streak must rise in "
        "steps of exactly 2."
    ),
    "why_streak": (
        "The better move lengthens your streak in street {street} to {length} numbers. A streak rises in steps of 2, "
        "and each number scores."
    ),
    "why_streak_race": (
        "The better move lengthens your streak in street {street} to {length} numbers, rising by 2. Your rivals' best "
        "there is {rival}, and the longest earns a prize."
    ),
    "why_project_met": "The better move completes the project '{project}' at once, for {points} points.",
    "why_project": "The better move brings the project '{project}' to {have} of {need}.",
    "why_cut_off": (
        "Your limousine shuts itself in: it may not cross its own route, so it can never get back to the airport. It "
        "is {count} {count|move|moves} away, which costs {points} as things stand."
    ),
    "why_far_from_home": (
        "Your drive leaves the limousine {count} {count|move|moves} from the airport, which costs {points} if it "
        "stays there."
    ),
    "why_home": (
        "The better move brings the limousine home to the airport. After yours it is still out, which costs {points} "
        "if it stays there."
    ),
    "why_home_early": "You bring the limousine home, where it must stay. It can pass no more casinos.",
    "why_casinos": (
        "The better move drives past {lots}. A casino scores once the limousine has passed it and it has a number."
    ),
    "why_money": "The better move drives past the money on {lots}, which covers {money} more of your debts.",
    "why_opens_casino": (
        "The better move puts a number on {lots}. Your limousine's route passes that casino, so it scores at once."
    ),
    "why_bonus_spent": (
        "Your bonus spends {cost} ribbon boxes, and leaves you {left} for later bonuses and the ribbon prize. The "
        "better move needs no bonus."
    ),
    "why_copy": (
        "The better move spends {cost} ribbon boxes and takes a debt to copy a number onto {lot}, so it fills two "
        "lots in one turn."
    ),
    "why_swap": "The better move spends {cost} ribbon boxes to swap its pair's effect for {effect}.",
    "why_adjust": "The better move spends {cost} ribbon boxes to change the {printed} into {number} for {lot}.",
    "why_streak_blocked": (
        "Your streak of {length} in street {street} (numbers rising by 2) could have grown with the number {number}. "
        "Your move shuts that off."
    ),
    "why_ribbon": (
        "The better move marks a ribbon box, so that you have {left} unspent. They pay for bonuses, and the most "
        "unspent win a prize."
    ),
    "why_debts": (
        "After your move your sheet has {count} {count|debt|debts}, and {money} money apart from the loan. Ending "
        "with more debts than money costs {points} points."
    ),
    "why_no_effect": (
        "Your pair's {effect} effect goes unused. The better move gets both a number and an effect out of the turn."
    ),
    "why_improve": (
        "The better move improves the column '{column}' from {was} to {value}. That counts for the whole game, "
        "including what you have already."
    ),
    "why_crane": (
        "The better move builds {lot} with the crane. Until then that lot takes no number, and avenue {avenue} can "
        "have no hotel."
    ),
    "why_crane_hole": (
        "The better move builds the golf hole {lot} with the crane. Until then it takes no number, so your course "
        "cannot grow past it, and avenue {avenue} can have no hotel."
    ),
    "ends_empty": (
        "In the coach's trial games you end with {played} empty lots on average after your move, and {better} after "
        "the better one."
    ),
    "ends_holes": (
        "In the coach's trial games you end with {better} golf holes on average after the better move, and {played} "
        "after yours."
    ),
    "ends_shows": (
        "In the coach's trial games you end with {better} shows on average after the better move, and {played} after "
        "yours."
    ),
    "ends_hotels": (
        "In the coach's trial games you end with {better} hotels on average after the better move, and {played} after"
        " yours."
    ),
    "ends_casinos": (
        "In the coach's trial games you end with {better} casinos served (numbered, and passed by the limousine) on "
        "average after the better move, and {played} after yours."
    ),
    "ends_penalty": (
        "You lose {points} points for debt in {played}% of the coach's trial games after your move, and in {better}% "
        "after the better one."
    ),
    "ends_ribbons": (
        "You win the first prize for unspent ribbon boxes in {better}% of the coach's trial games after the better "
        "move, and in {played}% after yours."
    ),
    "ends_project": (
        "You complete the project '{project}' in {better}% of the coach's trial games after the better move, and in "
        "{played}% after yours."
    ),
    "ends_streak": (
        "You win the prize for the longest streak in street {street} in {better}% of the coach's trial games after "
        "the better move, and in {played}% after yours."
    ),
    "ends_large": (
        "You get the large hotel on avenue {avenue} in {better}% of the coach's trial games after the better move, "
        "and in {played}% after yours."
    ),
    "ends_race": (
        "The race for the large hotel on avenue {avenue} goes to seat {seat} in {played}% of the coach's trial games "
        "after your move, and in {better}% after the better one."
    ),
    "practise_spacing": (
        "Before you write, count the empty lots on each side and the numbers that could still fill them. Put low "
        "numbers to the left and high ones to the right."
    ),
    "practise_effects": (
        "Choose a pair for its effect as well as its number, and use an effect in every turn that you can. Improve "
        "the columns in which you will have the most."
    ),
    "practise_projects": (
        "Read the three projects at the start, pick one or two, and check before each turn which pair brings them "
        "nearer."
    ),
    "practise_ribbons": (
        "Ribbon boxes pay for bonuses, and unspent ones compete for a prize. Before you spend any, compare your count"
        " with your rivals'."
    ),
    "practise_shows": (
        "Keep star lots for pairs with the Show effect. Each stack shows its next effect, so you can see a show coming."
    ),
    "practise_hotels": (
        "Fill avenues from top to bottom, not only streets. Look at your rivals' sheets, and finish first the avenues"
        " that they are close to."
    ),
    "practise_streaks": (
        "Give each street either odd or even numbers, rising by 2. Before you write between two numbers, check that "
        "it breaks no streak."
    ),
    "practise_golf": (
        "In street A, write each number directly beside a circled hole. One number that leaves a gap ends the course "
        "on that side."
    ),
    "practise_limo": (
        "Plan the limousine's whole round trip before it leaves: past casinos that you will fill, and with a free "
        "road back to the airport."
    ),
    "practise_debt": "Count your debts against your money before you copy, build with a crane or start a show column.",
}

TEXT = CountingCatalogue("vegas", REMARKS)
