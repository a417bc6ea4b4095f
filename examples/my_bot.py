"""A bot is one method. Try it: `serai arena asara --bots examples.my_bot:Builder,random --games 20`."""

WISHES = ["start", "add", "place build", "buy", "place base", "place turret", "place trunk", "place bank"]


class Builder:
    """Plays Asara: it builds when it can, and otherwise collects sections of the colours that it has."""

    def choose(self, view):
        me = view["board"]["players"][view["seat"]]
        colours = {tile.split("-")[0] for tile in me["screen"]} | {tower["colour"] for tower in me["towers"]}

        def order(move):
            wish = next((rank for rank, words in enumerate(WISHES) if move.startswith(words)), len(WISHES))
            fits = move.removeprefix("buy ").split("-")[0] in colours
            costs_two_cards = "+" in move
            return costs_two_cards, wish, not fits

        return min(view["legal_moves"], key=order)
