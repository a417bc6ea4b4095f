"""The English words for what can be wrong in an edition of Asara."""

from serai.core.messages import Catalogue

MISTAKE = Catalogue(
    "mistake.asara",
    {
        "second_prize": "the second prize, {second}, is larger than the first, {first}",
        "keeps_unseen": "a draw that sees {see} cannot keep {keep}",
        "draws_alike": "two draws see the same number of tiles, so the notation cannot tell them apart",
        "too_few_cards": "{players} hands of {hand} and {recruits} cards to recruit need {need} cards, "
        "but there are {count}",
    },
)
